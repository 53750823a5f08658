import { type Drawing, flat, hexagon, inked, line, oval, posed, slab } from "./drawing.ts";
import type { Art } from "./stamp.ts";

const HALO = "#fff27a";
const LAMP = "#ffd52e";
const BRIGHT = "#fffdf0";
const RIM = "#3d2600";
const ALARM = "#e5261b";

function halo(d: string): Drawing {
  return [28, 22, 16].map((width) => line(d, `${HALO}52`, width));
}

/** A bright line with a dark rim, so that it shows on sand and on every terrain. */
function glowing(d: string, fill: string): Drawing {
  return [...halo(d), inked(d, fill, 10, RIM), line(d, BRIGHT, 4.5)];
}

export const CORNER_GLOW: Art = { key: "glow-corner", reach: 30, draw: () => glowing(oval(0, 0, 15), LAMP) };

/** The lamp is where the robber would stand. */
export const HEX_GLOW: Art = {
  key: "glow-hex",
  reach: 96,
  draw: () => [line(hexagon(87), `${HALO}99`, 9), ...glowing(oval(0, -46, 17), LAMP)],
};

/** Round a building that can be replaced, or a ghost. */
export const BUILDING_GLOW: Art = {
  key: "glow-building",
  reach: 61,
  draw: () => glowing(oval(0, -2, 44), `${LAMP}cc`),
};

/** A lamp on a streak of light. A solid bar would look like somebody's road. */
export function edgeGlow(turn: number): Art {
  const streak = [
    line("M-26 0h52", `${HALO}66`, 22),
    line("M-28 0h56", RIM, 10),
    line("M-28 0h56", BRIGHT, 5),
  ];
  return {
    key: `glow-edge-${turn}`,
    reach: 42,
    draw: () => [posed(streak, { turn }), ...glowing(oval(0, 0, 11), LAMP)],
  };
}

/** Round a road that can be replaced, or a ghost. */
export function roadGlow(turn: number): Art {
  const outline = slab(-48, -22, 96, 44, 21);
  return {
    key: `glow-road-${turn}`,
    reach: 64,
    draw: () => [posed(glowing(outline, `${LAMP}cc`), { turn })],
  };
}

/** A hex that pays, or one that is about to be picked. */
export const LIT: Art = {
  key: "lit",
  reach: 110,
  draw: () => [
    flat(hexagon(92), "#fffbd152"),
    ...halo(hexagon(93)),
    line(hexagon(93), RIM, 13),
    line(hexagon(93), BRIGHT, 8),
  ],
};

/** The token of a hex that pays, enlarged in a ring of light. */
export function called(token: Art): Art {
  return {
    key: `called-${token.key}`,
    reach: 68,
    draw: () => [...glowing(oval(0, 2, 51), LAMP), posed(token.draw(), { scale: 1.2 })],
  };
}

export const BLOCKED: Art = {
  key: "blocked",
  reach: 110,
  draw: () => [inked(hexagon(93), `${ALARM}47`, 13, BRIGHT), line(hexagon(93), ALARM, 8)],
};

/** Over the token of a hex that would have paid. */
export const STRUCK_OUT: Art = {
  key: "struck-out",
  reach: 46,
  draw: () => {
    const sign = `${oval(0, 0, 38)}M-27 27 27-27`;
    return [line(sign, BRIGHT, 12), line(sign, ALARM, 7.5)];
  },
};
