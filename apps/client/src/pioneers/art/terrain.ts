import type { Terrain } from "@wardroom/games/pioneers";
import { type Drawing, flat, hexagon, inked, line, oval, posed, scattered, type Shape } from "./drawing.ts";
import { BRICK, GOODS, LOG, SHEEP, TONES } from "./goods.ts";

// A hex's side is 100. The token covers the lower middle, so each scene stands above it and to its sides.

/** The rest of the hex is the sand that roads are built on. */
export const TILE = hexagon(92);
const SOFT_SHADOW = "#1d12052b";

function ground(fill: string): Shape {
  return flat(TILE, fill);
}

/** The tile below a horizon, which starts on its left side at `y` and must end on its right, at x = 79.6. */
function below(y: number, horizon: string, fill: string): Shape {
  return flat(`M-79.6 ${y}${horizon}V46L0 92-79.6 46Z`, fill);
}

function rim(colour: string): Drawing {
  return [
    line("M-76.6 43V-44.2L0-88.5 75-45.2", "#ffffff4d", 3),
    line("M76.6-43V44.2L0 88.5-75 45.2", "#00000021", 3),
    line(TILE, colour, 3),
  ];
}

const PINE: Drawing = [
  inked("M-3 8h6v9h-6Z", "#6f3e1a", 2, "#123d22"),
  inked("M0-32 10-16H6L15-3H9L19 11Q0 15-19 11L-9-3h-6l9-13h-4Z", "#1f7a3e", 2.5, "#123d22"),
  flat("M0-29.5V12Q-9 12-16.5 10L-6.5-4.3h-6l9-13h-4Z", "#4fb65c"),
];

const OAK: Drawing = [
  inked("M-3 2h6l1 15h-8Z", "#7d4a20", 2, "#123d22"),
  inked(
    "M-11 6a9 9 0 0 1-4-16 10 10 0 0 1 9-12 10 10 0 0 1 17 4 10 10 0 0 1 5 17Q12 10 0 7-6 9-11 6Z",
    "#63b447",
    2.5,
    "#123d22",
  ),
  flat("M-13-9q0-10 9-10 6-6 12 1-2 8-10 6-3 6-11 3Z", "#9bd864"),
];

const FOREST: Drawing = [
  ground("#277a3e"),
  below(-6, "Q-30-24 10-10T79.6-12", TONES.lumber.ground),
  below(34, "Q-30 20 10 38T79.6 30", "#3d9c50"),
  ...rim("#17512b"),
  ...scattered(PINE, [0, -54, 1], [-28, -42, 0.95], [56, -26, 0.9], [-57, -25, 0.9]),
  ...scattered(OAK, [28, -45, 0.95]),
  ...scattered(PINE, [-12, -25, 0.95], [14, -22, 0.85], [39, -10, 1.05]),
  ...scattered(OAK, [-39, -10, 1], [60, 10, 0.85]),
  ...scattered(PINE, [-59, 20, 0.95], [52, 37, 0.8], [-42, 43, 0.7]),
  ...scattered(LOG, [-10, 75, 0.34], [2, 75, 0.34]),
];

const TUFT: Drawing = [line("M-5 0-7-6M0 0V-8M5 0 7-6", "#5a9429", 2.2)];
const DAISY: Drawing = [line("M-3 0h6M0-3v6", "#ffffff", 3), flat(oval(0, 0, 1.6), "#f5b81e")];
const GRAZER: Drawing = [flat(oval(6, 38, 40, 9), SOFT_SHADOW), ...SHEEP];

const PASTURE: Drawing = [
  ground("#bce074"),
  below(-30, "Q-40-62 5-46T79.6-40", TONES.wool.ground),
  below(14, "Q-40-14 10 4T79.6-4", "#8cc444"),
  below(44, "Q-20 30 20 46T79.6 40", "#7db83a"),
  ...rim("#548a26"),
  line("M-34-58Q0-70 34-58M-34-52Q0-64 34-52", "#8a5a2b", 2.5),
  line("M-30-63v15M-15-67v15M0-68v15M15-67v15M30-63v15", "#6f431c", 3.5),
  ...scattered(TUFT, [-64, -14, 1], [66, -22, 1], [-50, 44, 1], [2, 76, 1], [62, 42, 0.9], [-62, 30, 0.8]),
  ...scattered(DAISY, [-66, -34, 1], [-22, 68, 1], [24, 66, 1], [44, 52, 1], [68, -8, 0.9], [2, -44, 0.9]),
  ...scattered(GRAZER, [-29, -32, -0.54], [33, -30, 0.48], [-58, 8, 0.36], [58, 18, -0.36]),
];

const STOOK: Drawing = [flat(oval(4, 46, 26, 7), SOFT_SHADOW), ...GOODS.grain];
const STALK: Drawing = [
  line("M0 8V-4", "#a87414", 2),
  inked("M0-16q6 7 0 14-6-7 0-14Z", "#ffe9a0", 1.8, "#a87414"),
];

const FIELDS: Drawing = [
  ground("#fbe57f"),
  line("M-52-54Q0-68 52-54M-30-68Q0-75 30-68M-72-40Q0-60 72-40", "#e8c94f", 3),
  below(-22, "Q-20-46 79.6-26", "#f4d454"),
  line("M-76-10Q-20-34 76-15M-76 3Q-20-21 76-3M-76 16Q-20-8 76 9", "#dfb83a", 3.5),
  below(30, "Q10 8 79.6 26", "#ecc540"),
  line("M-74 41Q10 20 76 37M-58 52Q10 36 66 48M-40 63Q10 52 48 59M-22 74Q6 68 28 71", "#d2a72c", 3.5),
  ...rim("#a87414"),
  ...scattered(STALK, [-68, 12, 1], [-57, 8, 1], [-46, 4, 1], [-63, 36, 1], [-52, 33, 1]),
  ...scattered(STALK, [68, 8, 1], [57, 5, 1], [46, 2, 1], [63, 34, 1], [52, 32, 1]),
  ...scattered(STOOK, [-42, -33, 0.46], [42, -33, 0.46], [0, -47, 0.62]),
];

const KILN: Drawing = [
  flat(oval(3, 20, 38, 7), SOFT_SHADOW),
  flat(oval(12, -38, 6) + oval(4, -43, 7) + oval(-6, -43, 5), "#fff4e6"),
  inked("M8-33h13v24H8Z", "#9c3519", 2.5, "#54200d"),
  inked("M-31 20C-32-4-18-21 0-21S32-4 31 20Z", "#c2492a", 2.5, "#54200d"),
  flat("M-29 18C-29-4-17-19 0-19-12-12-18 2-18 18Z", "#e2754a"),
  line(
    "M-20-11h40M-27-1h54M-30 9h60M-6-20v9M9-19v8M-15-11v10M16-11v10M-22-1V9M23-1V9M-19 9v10M20 9v10",
    "#7d2c14",
    1.5,
  ),
  inked("M-12 20V7a12 12 0 0 1 24 0v13Z", "#2e1208", 2.5, "#f3cf8e"),
  flat("M-8 19Q-10 10-4 6-3 10-1 9-2 3 3-1 3 6 7 9q3 5 0 10Z", "#ff9a1f"),
  flat("M-3 19q-2-5 3-9 5 4 3 9Z", "#ffe873"),
];

const HILLS: Drawing = [
  ground("#f0a468"),
  below(-26, "Q-52-62-22-44 20-76 79.6-30", TONES.brick.ground),
  below(6, "Q-40-18 0-4T79.6-6", "#cf6836"),
  below(38, "Q-30 24 10 42T79.6 34", "#bb562b"),
  line("M-70-22q10-10 22-12M44-42q14 4 26 14M-30 62q14-4 26 2M12 68q10 1 18-4", "#f5b183", 2.5),
  ...rim("#8c3a1a"),
  posed(KILN, { x: -16, y: -38, scale: 0.95 }),
  posed(GOODS.brick, { x: 42, y: -24, scale: 0.56 }),
  ...scattered(BRICK, [-62, 20, 0.45], [-58, 9, 0.45], [56, 28, 0.45], [-60, -12, 0.36]),
];

const PEAK: Drawing = [
  flat("M-42 30-22-2l5 2L0-34 15-10l5-2 22 42Z", "#8794a8"),
  flat("M0-34 15-10l5-2 22 42H6L12 14 2 2 6-12Z", "#566279"),
  flat("M0-34-12-10l7-3 4 8 6-8 5 5 4-3Z", "#ffffff"),
  flat("M0-34 14-11l-4 3-5-5Z", "#c6d5ea"),
  line("M-42 30-22-2l5 2L0-34 15-10l5-2 22 42", "#333c4f", 2.5),
  line("M-17 0l-4 12M-8 12l-5 10", "#66738a", 2),
];

const MOUNTAINS: Drawing = [
  ground("#bcc7d6"),
  below(-12, "L79.6-12", TONES.ore.ground),
  ...scattered(PEAK, [0, -41, 1.2], [-42, -18, 0.86], [42, -16, 0.86]),
  below(8, "l20-3 24 6L0 0l36 12 22-5 21.6 3", TONES.ore.ground),
  below(42, "l30-8 40 14 44-12 45.6 4", "#8590a4"),
  ...rim("#4b556a"),
  inked("M-68 36V20q10-10 20 0v16Z", "#232936", 1, "#232936"),
  line("M-68 36V18M-48 36V18M-71 17h26", "#8a5a2b", 4),
  ...scattered(GOODS.ore, [58, 28, 0.34], [0, 72, 0.22]),
];

const CACTUS: Drawing = [
  flat(oval(6, 24, 16, 4), SOFT_SHADOW),
  line("M0 22V-20M0 6h-8q-5 0-5-5v-9M0-1h8q5 0 5-5v-7", "#2c5a2b", 11),
  line("M0 22V-20M0 6h-8q-5 0-5-5v-9M0-1h8q5 0 5-5v-7", "#62a552", 6.5),
  line("M-1 18V-19", "#93cc78", 1.6),
];

const DESERT: Drawing = [
  ground("#fbeec2"),
  flat(oval(14, -50, 21), "#ffe08a"),
  flat(oval(14, -50, 14), "#ffc14d"),
  below(-20, "Q-50-26-28-46 10-20 79.6-28", "#efd28e"),
  flat("M-28-46Q10-20 79.6-28V0L-20 4Q-8-20-28-46Z", "#dcb36a"),
  below(14, "Q-10 12 28-14 50 4 79.6 6", "#f5dea2"),
  flat("M28-14Q50 4 79.6 6V40L20 40Q42 12 28-14Z", "#e2bd76"),
  below(42, "Q-50 38-26 24 20 50 79.6 36", "#edce88"),
  line("M-30 54q8-4 16 0t16 0M4 66q7-4 14 0M-60 24q8-3 16-2M-18 70q5-2 10 0", "#cfa45a", 2.2),
  ...rim("#b48c48"),
  ...scattered(CACTUS, [42, 22, 1.05], [-48, 20, -0.6]),
];

export const TERRAINS: Record<Terrain, Drawing> = {
  lumber: FOREST,
  wool: PASTURE,
  grain: FIELDS,
  brick: HILLS,
  ore: MOUNTAINS,
  fallow: DESERT,
};

function sketch(fill: string, edge: string, motif: Drawing, scale: number): Drawing {
  return [inked(TILE, fill, 4, edge), posed(motif, { y: -58, scale })];
}

/** For a picture of a large island, where the full scenes would be thousands of specks. */
export const SKETCHES: Record<Terrain, Drawing> = {
  lumber: sketch(TONES.lumber.ground, TONES.lumber.shade, PINE, 1.1),
  wool: sketch(TONES.wool.ground, TONES.wool.shade, SHEEP, 0.55),
  grain: sketch(TONES.grain.ground, TONES.grain.shade, STALK, 1.8),
  brick: sketch(TONES.brick.ground, TONES.brick.shade, BRICK, 0.9),
  ore: sketch(TONES.ore.ground, TONES.ore.shade, PEAK, 0.8),
  fallow: [inked(TILE, "#f5dea2", 4, "#b48c48"), posed(CACTUS, { scale: 1.8 })],
};
