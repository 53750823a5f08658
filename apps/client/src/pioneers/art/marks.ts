import { type Drawing, flat, hexagon, inked, line, oval, posed, slab } from "./drawing.ts";
import type { Art } from "./stamp.ts";

const HALO = "#fff27a";
const RIM = "#5c3a00";

/** A bright line with a dark rim, so that it shows on sand and on every terrain, in a halo. */
function glowing(d: string, fill = "#ffffff00"): Drawing {
  return [
    ...[26, 20, 14].map((width) => line(d, `${HALO}47`, width)),
    inked(d, fill, 8.5, RIM),
    line(d, "#fffbe0", 4.5),
  ];
}

export const CORNER_GLOW: Art = {
  key: "glow-corner",
  reach: 30,
  draw: () => glowing(oval(0, 0, 14), "#ffd52e"),
};
/** Round a building that can be replaced. */
export const BUILDING_GLOW: Art = {
  key: "glow-building",
  reach: 56,
  draw: () => glowing(oval(0, -2, 39), "#ffd52eb3"),
};
export const HEX_GLOW: Art = { key: "glow-hex", reach: 102, draw: () => glowing(hexagon(85)) };

export function edgeGlow(turn: number, taken: boolean): Art {
  const outline = taken ? slab(-44, -18, 88, 36, 17) : slab(-25, -8, 50, 16, 8);
  return {
    key: `glow-edge-${turn}-${taken}`,
    reach: 60,
    draw: () => [posed(glowing(outline, "#ffd52e"), { turn })],
  };
}

export const PAYING: Art = {
  key: "paying",
  reach: 110,
  draw: () => [
    flat(hexagon(92), "#fffbd166"),
    ...[26, 18].map((width) => line(hexagon(92), `${HALO}73`, width)),
    line(hexagon(92), "#ffffff", 8),
  ],
};

export const BLOCKED: Art = {
  key: "blocked",
  reach: 110,
  draw: () => [
    inked(hexagon(92), "#d81f1447", 9, "#e5372c"),
    inked(oval(30, -42, 23), "#e5372c", 4, "#ffffff"),
    line("M18-42h24", "#ffffff", 8),
  ],
};
