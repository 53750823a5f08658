import type { Resource } from "@wardroom/games/pioneers";
import { type Drawing, flat, INK, inked, line, oval, posed, scattered, slab } from "./drawing.ts";

// Each fills the square from -50 to 50.

export const LOG: Drawing = [
  inked("M-9-14 30-36a16 16 0 0 1 18 27L9 14Z", "#96592a"),
  flat("M4 3 48-22q3 8-1 12L9 12Z", "#6f3e1a"),
  line("M10-16 32-29", "#bd7c42", 3),
  inked(oval(0, 0, 17), "#f3cf8e"),
  line(oval(0, 0, 9), "#c48f4b", 2.5),
  flat(oval(0, 0, 2.5), "#c48f4b"),
];

export const BRICK: Drawing = [
  flat("M-21-9l10-10h40L19-9Z", "#f7a072"),
  flat("M19-9l10-10V2L19 12Z", "#9c3519"),
  flat("M-21-9h40v21h-40Z", "#d9542b"),
  line("M-21-9l10-10h40V2L19 12h-40ZM-21-9h40l10-10M19-9v21"),
];

const FLEECE =
  "M-24-15a12 12 0 0 1 18-9 13 13 0 0 1 21 0 12 12 0 0 1 19 9 12 12 0 0 1 6 20 12 12 0 0 1-14 15 13 13 0 0 1-21 3 13 13 0 0 1-21-2 12 12 0 0 1-14-16 12 12 0 0 1 6-20Z";

export const SHEEP: Drawing = [
  line("M-11 20v17M1 22v15M17 22v15M28 16v20", INK, 6.5),
  posed([inked(FLEECE, "#ffffff"), line("M-6 13q6 6 12 1M14 11q7 4 12-3M12-8q6-4 11 1", "#cfd3cd", 3)], {
    x: 5,
  }),
  inked("M-36-16q-11-2-12 6 7 3 12-1M-20-16q11-2 12 6-7 3-12-1", "#4a3b35", 2),
  inked("M-39-14q0-9 11-9t11 9q0 22-11 22t-11-22Z", "#4a3b35", 2.5),
  inked("M-37-19a6 6 0 0 1 4-9 6 6 0 0 1 10 0 6 6 0 0 1 4 9q-9 4-18 0Z", "#ffffff", 2.5),
  flat(oval(-32.5, -9, 2.2) + oval(-23.5, -9, 2.2), "#ffffff"),
];

const STRAW = "#6b3f08";
const EAR: Drawing = [
  inked(
    "M0-78q9 7 8 15 7 5 4 14 5 8-1 14 0 9-11 13-11-4-11-13-6-6-1-14-3-9 4-14-1-8 8-15Z",
    "#ffd43b",
    3,
    STRAW,
  ),
  flat("M0-74q-7 6-6 12-6 5-4 13-4 7 1 13 0 8 9 12Z", "#fff0a0"),
  line("M-7-62l7 7 7-7M-11-49 0-42l11-7M-10-35 0-30l10-5", "#b97a0e", 2.5),
];

const SHEAF: Drawing = [
  inked("M-24-4-8 24l-11 20q19 6 38 0L8 24 24-4Z", "#f0b429", 3, STRAW),
  line("M-9 0l6 22-5 21M9 0 3 22l5 21", "#b97a0e", 2),
  ...[-30, 30, 0].map((turn) => posed(EAR, { y: 26, turn, scale: 0.95 })),
  inked(slab(-12, 19, 24, 10, 4), "#d9402b", 2.5, STRAW),
];

const ROCKS: Drawing = [
  flat("M-33 24-29-12-6-37 22-27 37 4 30 28Z", "#8794a8"),
  flat("M-29-12-6-37 22-27 4-8Z", "#dbe3ee"),
  flat("M4-8 22-27 37 4 30 28 8 27Z", "#59657b"),
  line("M-33 24-29-12-6-37 22-27 37 4 30 28Z"),
  inked("M-46 34-43 15-27 7-11 18-12 36Z", "#8794a8"),
  flat("M-41 16-27 9-14 18-28 22Z", "#dbe3ee"),
  inked("M9 37 13 19 30 12 45 23 43 36Z", "#6f7c92"),
  flat("M15 20 30 14 42 23 28 26Z", "#c3cddc"),
  flat("M-15-8l2 6 6 2-6 2-2 6-2-6-6-2 6-2Z", "#ffffff"),
];

export const GOODS: Record<Resource, Drawing> = {
  lumber: scattered(LOG, [-31, 24, 0.92], [1, 24, 0.92], [-15, -3, 0.92]),
  brick: scattered(BRICK, [-24, 22, 1.05], [18, 22, 1.05], [-4, -5, 1.05]).map((brick) =>
    posed([brick], { y: -4 }),
  ),
  wool: [posed(SHEEP, { y: -3 })],
  grain: SHEAF,
  ore: ROCKS,
};

/** A resource's colour, on its cards and its land alike. */
export const TONES: Record<Resource, { ground: string; light: string; shade: string }> = {
  lumber: { ground: "#2f8a47", light: "#58b062", shade: "#1c6134" },
  brick: { ground: "#dd7a43", light: "#f5b183", shade: "#a84a24" },
  wool: { ground: "#9ccf4f", light: "#c3e67c", shade: "#68a032" },
  grain: { ground: "#f2c23e", light: "#ffe9a0", shade: "#c78e1c" },
  ore: { ground: "#98a3b5", light: "#c9d2df", shade: "#646f85" },
};
