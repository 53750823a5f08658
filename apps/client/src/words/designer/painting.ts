import { EMPTY, letterAt, squareName, squareNamed, widthOf, withTiles } from "@wardroom/games/words";
import type { Sketch } from "./sketch.ts";

export type Brush =
  | { kind: "premium"; mark: string }
  | { kind: "start" }
  /** A lower-case letter is a blank, and `EMPTY` takes a tile off. */
  | { kind: "tile"; letter: string };

export const MIRRORS = { off: "Off", sides: "Left and right", corners: "Four ways", eight: "Eight ways" };
export type Mirror = keyof typeof MIRRORS;

type Sized = Pick<Sketch, "premiums">;

function centreOf(sketch: Sized): number {
  return Math.floor(sketch.premiums.length / 2) * widthOf(sketch) + Math.floor(widthOf(sketch) / 2);
}

/** None if the code names a square that is off the board. */
export function startOf(sketch: Sketch): number | undefined {
  return sketch.start === null ? centreOf(sketch) : squareNamed(sketch, sketch.start);
}

function withStart(sketch: Sketch, square: number): Sketch {
  return { ...sketch, start: square === centreOf(sketch) ? null : squareName(sketch, square) };
}

/** A square and its reflections. Only a square board has diagonals to reflect in. */
function imagesOf(sketch: Sized, square: number, mirror: Mirror): number[] {
  if (mirror === "off") return [square];
  const [width, height] = [widthOf(sketch), sketch.premiums.length];
  const around = (row: number, column: number): number[] =>
    (mirror === "sides" ? [row] : [row, height - 1 - row]).flatMap((each) => [
      each * width + column,
      each * width + width - 1 - column,
    ]);
  const [row, column] = [Math.floor(square / width), square % width];
  return [...around(row, column), ...(mirror === "eight" && width === height ? around(column, row) : [])];
}

/** Only premiums are mirrored. */
export function painted(sketch: Sketch, square: number, brush: Brush, mirror: Mirror): Sketch {
  if (brush.kind === "start") return withStart(sketch, square);
  if (brush.kind === "tile")
    return { ...sketch, tiles: withTiles(sketch.tiles, [{ square, letter: brush.letter }]) };
  const marks = imagesOf(sketch, square, mirror).map((image) => ({ square: image, letter: brush.mark }));
  return { ...sketch, premiums: withTiles(sketch.premiums, marks) };
}

/** The squares after one, up to another. A quick drag jumps over some. */
export function squaresBetween(sketch: Sized, from: number, to: number): number[] {
  const width = widthOf(sketch);
  const [down, right] = [Math.floor(to / width) - Math.floor(from / width), (to % width) - (from % width)];
  const steps = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    return from + Math.round(down * share) * width + Math.round(right * share);
  });
}

/** A board grows and shrinks around its centre, so that it stays symmetrical. */
export function resized(sketch: Sketch, width: number, height: number): Sketch {
  const [oldWidth, oldHeight] = [widthOf(sketch), sketch.premiums.length];
  const [left, top] = [
    Math.floor(oldWidth / 2) - Math.floor(width / 2),
    Math.floor(oldHeight / 2) - Math.floor(height / 2),
  ];
  const sources = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      column + left >= 0 && column + left < oldWidth ? (row + top) * oldWidth + column + left : undefined,
    ),
  );
  const moved = (rows: string[]): string[] =>
    sources.map((row) =>
      row.map((square) => (square === undefined ? EMPTY : letterAt(rows, square))).join(""),
    );
  const next = { ...sketch, premiums: moved(sketch.premiums), tiles: moved(sketch.tiles) };
  const start = sources.flat().indexOf(startOf(sketch) ?? centreOf(sketch));
  return withStart(next, start < 0 ? centreOf(next) : start);
}
