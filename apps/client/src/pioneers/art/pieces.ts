import type { EDGE_LOOKS, PieceLook, VERTEX_LOOKS } from "@wardroom/games/pioneers";
import {
  type Drawing,
  flat,
  inked,
  line,
  oval,
  PAPER,
  type Path,
  posed,
  SHADOW,
  type Shape,
  slab,
} from "./drawing.ts";
import type { Livery } from "./liveries.ts";

// In the island's units, where a hex's side is 100, about the spot that the piece stands on.

const OUTLINE = "#1b1410";

function emblem({ emblem, mark }: Livery, x: number, y: number, size: number): Shape {
  const scale = size / 16;
  return posed([flat(emblem, mark)], { x: x - size / 2, y: y - size / 2, scale });
}

/** Faces inside one heavy outline, with a pale rim that lifts the piece off any terrain. */
function solid(...faces: [d: string, fill: string][]): Path[] {
  return [
    ...faces.map(([d]) => line(d, PAPER, 11.5)),
    ...faces.map(([d]) => line(d, OUTLINE, 8)),
    ...faces.map(([d, fill]) => inked(d, fill, 1.2, OUTLINE)),
  ];
}

const BUILDINGS: Record<(typeof VERTEX_LOOKS)[number], (livery: Livery) => Drawing> = {
  house: (livery) => [
    flat(oval(4, 23, 34, 11), SHADOW),
    ...solid(
      ["M12-3 26-10V15L12 23Z", livery.shade],
      ["M-7-25 8-31 28-10 12-2Z", livery.light],
      ["M-25 23V-4L-7-25 12-3V23Z", livery.colour],
    ),
    emblem(livery, -6.5, 6, 22),
  ],
  city: (livery) => [
    flat(oval(4, 25, 41, 11), SHADOW),
    ...solid(
      ["M-4-19 5-24V0H-4Z", livery.shade],
      ["M-18-38-8-42 6-24-4-18Z", livery.light],
      ["M24 1 33-14V18L24 25Z", livery.shade],
      ["M-4 1 4-14H33L24 1Z", livery.light],
      ["M-32 25V-19L-18-38-4-19V1H24V25Z", livery.colour],
    ),
    emblem(livery, -18, 6, 19),
    flat(`M-21.5-10v-8a3.5 3.5 0 0 1 7 0v8ZM1 18v-8a3 3 0 0 1 6 0v8ZM12 18v-8a3 3 0 0 1 6 0v8Z`, OUTLINE),
  ],
  castle: (livery) => [
    flat(oval(3, 26, 44, 11), SHADOW),
    ...solid(
      ["M-12-20h24V0h-24Z", livery.shade],
      ["M-15-20 0-45 15-20Z", livery.light],
      ["M-18 26V-8h7v5h7v-5h8v5h7v-5h7V26Z", livery.colour],
      ["M-34 27V-10l-2-3v-13h7v5h6v-5h7v13l-2 3V27Z", livery.colour],
      ["M34 27V-10l2-3v-13h-7v5h-6v-5h-7v13l2 3V27Z", livery.colour],
    ),
    flat("M29-10h4.5v36.5H29ZM-23-10h4.5v36.5H-23Z", livery.shade),
    line("M-27-5v7M25-5v7M0-16v3", OUTLINE, 3.5),
    emblem(livery, 0, 12, 20),
  ],
  tower: (livery) => [
    flat(oval(4, 24, 28, 10), SHADOW),
    ...solid(
      ["M-18 23-14-18h28l4 41q-18 7-36 0Z", livery.colour],
      ["M-20-21v-19h9v7h6v-7H5v7h6v-7h9v19l-5 5h-30Z", livery.light],
    ),
    flat("M8-15.5h5.5l4 38-7 2Z", livery.shade),
    line("M-1-10v4", OUTLINE, 4.5),
    emblem(livery, -2, 11, 18),
  ],
  mill: (livery) => [
    flat(oval(4, 25, 30, 10), SHADOW),
    ...solid(["M-20 24-11-18 0-29l11 11 9 42q-20 7-40 0Z", livery.colour]),
    flat("M6-18h4.5l9 41.5-8 2Z", livery.shade),
    ...[55, 145, 235, 325].map((turn) =>
      posed([inked("M0 0v-31h11v22H0", livery.light, 3, OUTLINE), line("M0-20h11", OUTLINE, 1.5)], {
        y: -19,
        turn,
      }),
    ),
    inked(oval(0, -19, 4), PAPER, 2.5, OUTLINE),
    emblem(livery, -1, 14, 17),
  ],
};

/** A piece on an edge, seen from above and lying along the x axis. */
const WAYS: Record<(typeof EDGE_LOOKS)[number], (livery: Livery) => { plan: string; details: Drawing }> = {
  road: ({ light }) => ({ plan: slab(-35, -8.5, 70, 17, 4), details: [line("M-28 0h15M13 0h15", light, 3)] }),
  highway: ({ mark, light }) => ({
    plan: "M-38 0l8-11h60l8 11-8 11h-60Z",
    details: [line("M-28-7.5h56M-28 7.5h56", light, 2), line("M-29 0h6M-17 0h6M11 0h6M23 0h6", mark, 2.5)],
  }),
  bridge: ({ shade, light }) => ({
    plan: "M-34-13Q0-4 34-13V13Q0 4-34 13Z",
    details: [
      line("M-28-9V9M-20-7V7M-12-6V6M12-6V6M20-7V7M28-9V9", shade, 2),
      line("M-32-10.5Q0-2 32-10.5M-32 10.5Q0 2 32 10.5", light, 2.5),
    ],
  }),
  wall: ({ light }) => ({
    plan: "M-35-11h14v5h11v-5h20v5h11v-5h14v22H21V6H10v5h-20V6h-11v5h-14Z",
    details: [flat("M-32-7h8V7h-8ZM24-7h8V7h-8Z", light)],
  }),
};

function isWay(look: PieceLook): look is keyof typeof WAYS {
  return look in WAYS;
}

/** `turn` is the slope of the edge, in degrees. Depth and the emblem stay upright whatever it is. */
export function pieceDrawing(look: PieceLook, livery: Livery, turn: number): Drawing {
  if (!isWay(look)) return BUILDINGS[look](livery);
  const { plan, details } = WAYS[look](livery);
  const atBothHeights = (path: Path): Shape[] => [2.5, -2].map((y) => posed([path], { y, turn }));
  return [
    posed([inked(plan, SHADOW, 8, SHADOW)], { x: 2, y: 5, turn }),
    ...atBothHeights(line(plan, PAPER, 10.5)),
    ...atBothHeights(line(plan, OUTLINE, 7.5)),
    posed([flat(plan, livery.shade)], { y: 2.5, turn }),
    posed([flat(plan, livery.colour), ...details], { y: -2, turn }),
    emblem(livery, 0, -2, 13),
  ];
}

const CLOAK = "M0-46C15-42 20-28 17-14 25-4 28 14 29 30Q0 41-29 30C-28 14-25-4-17-14-20-28-13-38 0-46Z";

export const ROBBER: Drawing = [
  flat(oval(3, 34, 36, 11), SHADOW),
  line(CLOAK + oval(25, 14, 15, 17), PAPER, 9),
  inked(CLOAK, "#3a3547", 4, "#14111c"),
  flat("M0-44C-12-37-17-27-14-14-22-3-25 14-26 29l9 3C-17 12-14-2-8-12-12-24-9-35 0-44Z", "#59536d"),
  inked("M-11-21q2-13 11-14 9 1 11 14-11 11-22 0Z", "#0d0b12", 2, "#14111c"),
  flat("M-8-26l6.5 2.5Q-6-18-8-26ZM8-26l-6.5 2.5Q6-18 8-26Z", "#ffe27a"),
  line("M-16-12Q0-2 16-12", "#c9372c", 5),
  line("M-2 0q-3 16-1 33", "#14111c", 2),
  inked("M20 1l-4-9 9 2 8-2-3 9c14 10 14 30-5 30S6 11 20 1Z", "#c9a05e", 3, "#14111c"),
  line("M19 1h12", "#14111c", 3.5),
  flat(oval(25, 18, 5.5), "#ffe27a"),
];
