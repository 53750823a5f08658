import type { Side } from "../table/board-game.ts";

const COLOURS = [
  ["Amber", "#f0b64a"],
  ["Blue", "#5aa7f5"],
  ["Coral", "#f47f6e"],
  ["Green", "#5fd39a"],
] as const;
const SHAPES = [
  ["circle", "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13Z"],
  ["square", "M2.5 2.5h11v11h-11Z"],
  ["triangle", "M8 1 15 13.5H1Z"],
  ["diamond", "M8 .5 15 8 8 15.5 1 8Z"],
] as const;

/** The first four differ in both colour and shape, and all sixteen in one or the other. */
export function sideOf(seat: number): Side {
  const [hue, colour] = COLOURS[seat % COLOURS.length] ?? COLOURS[0];
  const [shape, emblem] = SHAPES[(seat + Math.floor(seat / COLOURS.length)) % SHAPES.length] ?? SHAPES[0];
  return { name: `${hue} ${shape}`, colour, emblem };
}
