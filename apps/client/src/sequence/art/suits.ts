import type { Suit } from "@wardroom/games/sequence";

/** A filled SVG path in a box of 100 units. The hand draws it as SVG, and the board into a texture. */
export interface Shape {
  path: string;
  fill: string;
}

export const PAPER = "#fbf6e9";
export const GOLD = "#d9a63f";
export const BLACK = "#1b2233";
const RED = "#c9262e";

export const PIPS: Record<Suit, Shape> = {
  S: {
    fill: BLACK,
    path: "M50 2C40 22 7 38 7 60c0 22 28 27 39 9-1 13-5 22-14 29h36c-9-7-13-16-14-29 11 18 39 13 39-9C93 38 60 22 50 2Z",
  },
  H: { fill: RED, path: "M50 96C40 74 4 56 4 30 4 2 42-2 50 26 58-2 96 2 96 30c0 26-36 44-46 66Z" },
  D: { fill: RED, path: "M50 1Q67 28 89 50 67 72 50 99 33 72 11 50 33 28 50 1Z" },
  C: {
    fill: BLACK,
    path: "M37 42A22 22 0 1 1 63 42 22 22 0 1 1 54 68c1 14 5 23 14 30H32c9-7 13-16 14-30A22 22 0 1 1 37 42Z",
  },
};

/** The rose on a corner square and on the back of a card. */
export const COMPASS: readonly Shape[] = [
  { fill: "#a87c2f", path: "M22 22 50 38 78 22 62 50 78 78 50 62 22 78 38 50Z" },
  { fill: "#f3d08a", path: "M50 0 59 41 100 50 59 59 50 100 41 59 0 50 41 41Z" },
  { fill: "#c2943f", path: "M50 0 59 41 50 50ZM100 50 59 59 50 50ZM50 100 41 59 50 50ZM0 50 41 41 50 50Z" },
];
