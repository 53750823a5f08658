import { BLANK, EMPTY, isLetter, letterAt, squareName, tileOf, widthOf } from "@wardroom/games/words";
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from "react";
import { lookOf, STAR } from "../desk/premiums.ts";
import { type Brush, type Mirror, painted, squaresBetween, startOf } from "./painting.ts";
import type { Sketch } from "./sketch.ts";

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  sketch: Sketch;
  brush: Brush;
  mirror: Mirror;
  onChange: (sketch: Sketch) => void;
}

function Square({
  id,
  sketch,
  square,
  selected,
}: {
  id: string;
  sketch: Sketch;
  square: number;
  selected: boolean;
}): ReactNode {
  const { name, label, colour, ink } = lookOf(letterAt(sketch.premiums, square));
  const letter = letterAt(sketch.tiles, square);
  const [isStart, isBlank] = [square === startOf(sketch), tileOf(letter) === BLANK];
  const tile = letter !== EMPTY && letter.toUpperCase();
  const facts = [
    squareName(sketch, square),
    label && name.toLowerCase(),
    isStart && "start",
    isBlank ? `blank ${tile}` : tile,
  ];
  const bare = isStart ? (
    <svg viewBox="0 0 1 1" aria-hidden>
      <path d={STAR} />
    </svg>
  ) : (
    <span aria-hidden>{label}</span>
  );
  return (
    <div id={id} role="gridcell" aria-selected={selected} style={{ background: colour, color: ink }}>
      {tile ? (
        <b className={isBlank ? "as-blank" : undefined} aria-hidden>
          {tile}
        </b>
      ) : (
        bare
      )}
      <span className="spoken">{facts.filter(Boolean).join(", ")}</span>
    </div>
  );
}

/** The board to paint on. A drag is one change, made when it ends. */
export function Easel({ sketch, brush, mirror, onChange }: Props): ReactNode {
  const id = useId();
  const [width, height] = [widthOf(sketch), sketch.premiums.length];
  const [place, setPlace] = useState({ column: 0, row: 0, across: true });
  // The ref is ahead of the state when events come faster than frames.
  const stroke = useRef<{ sketch: Sketch; square: number }>(undefined);
  const [wet, setWet] = useState<Sketch>();
  const squareAt = (column: number, row: number): number =>
    Math.max(0, Math.min(row, height - 1)) * width + Math.max(0, Math.min(column, width - 1));
  const cursor = squareAt(place.column, place.row);
  const beside = (right: number, down: number): number =>
    squareAt((cursor % width) + right, Math.floor(cursor / width) + down);
  const moveTo = (square: number, across = place.across): void =>
    setPlace({ column: square % width, row: Math.floor(square / width), across });

  function drag({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const square = squareAt(
      Math.floor(((clientX - box.left) / box.width) * width),
      Math.floor(((clientY - box.top) / box.height) * height),
    );
    const from = stroke.current;
    if (from?.square === square) return;
    const squares = from ? squaresBetween(sketch, from.square, square) : [square];
    const next = squares.reduce((so, each) => painted(so, each, brush, mirror), from?.sketch ?? sketch);
    stroke.current = { sketch: next, square };
    setWet(next);
    moveTo(square);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(event);
  }

  function lift({ type, isPrimary }: PointerEvent): void {
    if (!isPrimary) return;
    if (stroke.current && type === "pointerup") onChange(stroke.current.sketch);
    stroke.current = undefined;
    setWet(undefined);
  }

  function type(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey) return;
    const paint = (square: number, using: Brush): void => onChange(painted(sketch, square, using, mirror));
    const along = (steps: number): number => (place.across ? beside(steps, 0) : beside(0, steps));
    const arrow = ARROWS[key];
    const hasTile = letterAt(sketch.tiles, cursor) !== EMPTY;
    if (arrow) {
      moveTo(beside(...arrow), arrow[0] !== 0);
      if (shiftKey)
        onChange(painted(painted(sketch, cursor, brush, mirror), beside(...arrow), brush, mirror));
    } else if (key === " " || key === "Enter") {
      paint(cursor, brush);
    } else if (key === "Delete") {
      paint(cursor, hasTile ? { kind: "tile", letter: EMPTY } : { kind: "premium", mark: EMPTY });
    } else if (key === "Backspace") {
      const square = hasTile ? cursor : along(-1);
      paint(square, { kind: "tile", letter: EMPTY });
      moveTo(square);
    } else if (isLetter(key.toUpperCase())) {
      paint(cursor, { kind: "tile", letter: shiftKey ? key.toLowerCase() : key.toUpperCase() });
      moveTo(along(1));
    } else return;
    event.preventDefault();
  }

  return (
    <div className="easel" style={{ "--columns": width, "--rows": height } as CSSProperties}>
      <div
        role="grid"
        tabIndex={0}
        aria-label="Board to paint"
        aria-activedescendant={id + cursor}
        onPointerDown={press}
        onPointerMove={(event) => event.isPrimary && stroke.current && drag(event)}
        onPointerUp={lift}
        onPointerCancel={lift}
        onKeyDown={type}
      >
        {sketch.premiums.map((marks, row) => (
          <div key={row} role="row">
            {Array.from(marks, (_, column) => row * width + column).map((square) => (
              <Square
                key={square}
                id={id + square}
                sketch={wet ?? sketch}
                square={square}
                selected={square === cursor}
              />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
