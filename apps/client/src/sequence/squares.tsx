import {
  columnOf,
  GRID_SIZE,
  isLocked,
  rowOf,
  type SequenceShared,
  sideNameOf,
  SQUARES,
} from "@wardroom/games/sequence";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { ARROWS, leapFrom, leapOf } from "../table/board-keys.ts";
import type { Click } from "./click.ts";
import { squareNameOf } from "./names.ts";
import type { Turn } from "./use-turn.ts";

const ROWS = Array.from({ length: GRID_SIZE }, (_, row) => SQUARES.filter((square) => rowOf(square) === row));

function onGrid(index: number): number {
  return Math.min(GRID_SIZE - 1, Math.max(0, index));
}

function describe(shared: SequenceShared, square: number, kind: Click["kind"]): string {
  const { chips, last, winningLine } = shared;
  const chip = chips[square] ?? null;
  const facts = [
    squareNameOf(square),
    chip !== null && `${sideNameOf(chip)} chip`,
    isLocked(shared, square) && (winningLine.includes(square) ? "in the winning line" : "in a sequence"),
    last?.type !== "discard" && last?.square === square && "last move",
    kind === "play" && "playable",
    kind === "offer" && "playable with a jack",
  ];
  return facts.filter(Boolean).join(", ");
}

/** Invisible buttons over the drawn squares. They are one tab stop, and the arrow keys move within it. */
export function Squares({ shared, turn }: { shared: SequenceShared; turn: Turn }): ReactNode {
  const [cursor, setCursor] = useState(44);
  // Safari's clicks do not say reliably what made them.
  const pointerType = useRef("");

  /** As with the glow, jacks' squares count only when no other card can be played. A chosen card has its own. */
  function openSquares(): number[] {
    const where = (test: (click: Click) => boolean): number[] =>
      SQUARES.filter((square) => test(turn.meaningOf(square)));
    const choices = [
      where((click) => click.kind === "play" && click.card === turn.chosen),
      where(({ kind }) => kind === "play"),
      where(({ kind }) => kind === "offer"),
    ];
    return choices.find((squares) => squares.length > 0) ?? [];
  }

  function squareAfter(event: KeyboardEvent): number | undefined {
    const [arrow, leap] = [ARROWS[event.key], leapOf(event)];
    if (leap) return leapFrom(cursor, openSquares(), leap) ?? cursor;
    if (arrow) return onGrid(rowOf(cursor) + arrow.y) * GRID_SIZE + onGrid(columnOf(cursor) + arrow.x);
    const first = cursor - columnOf(cursor);
    return { Home: first, End: first + GRID_SIZE - 1 }[event.key];
  }

  function step(event: KeyboardEvent<HTMLElement>): void {
    const next = squareAfter(event);
    if (next === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  function click(square: number, count: number): void {
    const byTouch = count > 0 && pointerType.current === "touch";
    // The second half of a double click must not agree to a jack that the first half offered.
    if (byTouch || count <= 1) turn.clickSquare(square, byTouch);
  }

  function cell(square: number): ReactNode {
    const { kind } = turn.meaningOf(square);
    return (
      <div key={square} role="gridcell">
        <button
          type="button"
          tabIndex={square === cursor ? 0 : -1}
          aria-label={describe(shared, square, kind)}
          data-square={square}
          data-chip={shared.chips[square] ?? undefined}
          data-playable={kind === "play" ? "" : undefined}
          data-jack={kind === "offer" ? "" : undefined}
          onFocus={() => setCursor(square)}
          onClick={({ detail }) => click(square, detail)}
        />
      </div>
    );
  }

  return (
    <div
      className="sequence-squares"
      role="grid"
      aria-label="Board"
      aria-description="The arrow keys move, N goes to the next playable square, and Enter plays."
      data-home="rest"
      onKeyDown={step}
      onPointerDown={(event) => (pointerType.current = event.pointerType)}
    >
      {ROWS.map((squares, row) => (
        <div key={row} role="row">
          {squares.map(cell)}
        </div>
      ))}
    </div>
  );
}
