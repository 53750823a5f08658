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
import { squareNameOf } from "./names.ts";
import type { Turn } from "./use-turn.ts";

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function onGrid(index: number): number {
  return Math.min(GRID_SIZE - 1, Math.max(0, index));
}

function describe(shared: SequenceShared, square: number, playable: boolean): string | undefined {
  const { chips, last, winningLine } = shared;
  const chip = chips[square] ?? null;
  const facts = [
    chip !== null && `${sideNameOf(chip)} chip`,
    isLocked(shared, square) && (winningLine.includes(square) ? "in the winning line" : "in a sequence"),
    last?.type !== "discard" && last?.square === square && "last move",
    playable && "playable",
  ];
  return facts.filter(Boolean).join(", ") || undefined;
}

/** Invisible buttons over the drawn squares. They are one tab stop, and the arrow keys move within it. */
export function Squares({ shared, turn }: { shared: SequenceShared; turn: Turn }): ReactNode {
  const [cursor, setCursor] = useState(44);
  // Safari's clicks do not say reliably what made them.
  const pointerType = useRef("");

  function step(event: KeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = onGrid(rowOf(cursor) + arrow[0]) * GRID_SIZE + onGrid(columnOf(cursor) + arrow[1]);
    event.currentTarget.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  function click(square: number, count: number): void {
    const byTouch = count > 0 && pointerType.current === "touch";
    // The second half of a double click must not agree to a jack that the first half offered.
    if (byTouch || count <= 1) turn.clickSquare(square, byTouch);
  }

  return (
    <div
      className="sequence-squares"
      role="group"
      aria-label="Board"
      onKeyDown={step}
      onPointerDown={(event) => (pointerType.current = event.pointerType)}
    >
      {SQUARES.map((square) => {
        const { kind } = turn.meaningOf(square);
        return (
          <button
            key={square}
            type="button"
            tabIndex={square === cursor ? 0 : -1}
            aria-label={squareNameOf(square)}
            aria-description={describe(shared, square, kind === "play")}
            data-square={square}
            data-chip={shared.chips[square] ?? undefined}
            data-playable={kind === "play" ? "" : undefined}
            data-jack={kind === "offer" ? "" : undefined}
            onFocus={() => setCursor(square)}
            onClick={({ detail }) => click(square, detail)}
          />
        );
      })}
    </div>
  );
}
