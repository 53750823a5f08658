import type { CardLook } from "@wardroom/games/pioneers";
import { type Drawing, flat, INK, inked, line, oval, PAPER, posed, scattered, slab } from "./drawing.ts";
import { GOODS } from "./goods.ts";

// Each is a scene on a round ground of its own colour, in the square from -50 to 50.

export const STAR = "M0-44 13-15 44-12 21 9 27 40 0 24-27 40-21 9-44-12-13-15Z";
const GOLD = "#ffcf3f";
const STEEL = "#d5dde9";

function medal(fill: string, scene: Drawing): Drawing {
  return [inked(oval(0, 0, 47), fill, 3, "#d9ab55"), flat(oval(0, 0, 38), "#ffffff24"), ...scene];
}

const GLINT: Drawing = [flat("M0-8 2-2 8 0 2 2 0 8-2 2-8 0-2-2Z", "#ffffff")];
const COIN: Drawing = [inked(oval(0, 0, 10), GOLD, 2.5), line(oval(0, 0, 5), "#c98f16", 2)];
const ARROW = "M-31-4Q-26-31 4-29h6v-10l24 18L10-3v-10H2q-19-2-33 9Z";

function die(...pips: [number, number][]): Drawing {
  return [
    inked(slab(-19, -19, 38, 41, 8), "#cfc4a8"),
    inked(slab(-19, -19, 38, 37, 8), PAPER, 2),
    flat(pips.map(([x, y]) => oval(x * 9.5, y * 9.5, 3.6)).join(""), "#b3261e"),
  ];
}

export const CARD_ART: Record<CardLook, Drawing> = {
  knight: medal("#3f5fae", [
    inked("M-2-24C-4-46 28-48 38-18 31-24 28-22 30-8 20-14 18-26 8-22Z", "#e5372c"),
    inked("M-30 38q4-14 16-16h26q12 2 16 16-28 12-58 0Z", "#8794a8"),
    inked("M-23-4C-23-34 21-34 21-4V20Q-1 34-23 20Z", STEEL),
    flat("M6-24Q19.5-20 19.5-4V19L7 24.5Q12 0 6-24Z", "#9aa7ba"),
    inked("M-26-9Q-1-3 24-9V4Q-1 12-26 4Z", GOLD, 2.5),
    line("M-19-1.5-5 1M3 1 17-1.5", INK, 4),
    line("M-1-26V-7M-11 14v5M-1 15v7M9 14v5", INK, 2.5),
  ]),
  star: medal("#7a45b8", [
    posed(
      [
        inked(STAR, GOLD, 3.5),
        flat("M0 2V-39L12-13ZM0 2 40-10 19 8ZM0 2 24 36 0 22ZM0 2-24 36-19 8ZM0 2-40-10-12-13Z", "#e8a317"),
      ],
      { scale: 0.86 },
    ),
    ...scattered(GLINT, [-25, -26, 0.9], [27, -26, 0.6], [0, 35, 0.6]),
  ]),
  road: medal("#62b1e0", [
    flat("M-45.5 0Q-24-24 0-12 22-22 45.5 0A45.5 45.5 0 0 1-45.5 0Z", "#7db83a"),
    inked("M-2-13H6C-4-2 34 6 22 40Q0 50-24 39C4 14-20 0-2-13Z", "#ecd29a", 2.5),
    line("M-2-4v2M3 8l2 6M5 24l-2 10", "#96592a", 3),
    inked("M-27-24h5v38h-5Z", "#96592a", 2.5),
    inked("M-37-27h22l8 7-8 7h-22Z", PAPER, 2.5),
    flat(oval(20, -28, 8), "#ffe873"),
  ]),
  harvest: medal("#3f9a58", [
    posed(GOODS.grain, { x: -8, y: -12, scale: 0.66, turn: -14 }),
    inked(oval(20, -3, 12), "#e5372c", 2.5),
    line("M20-14q0-5 4-7", INK, 2.5),
    inked(oval(3, 1, 10), "#ff9a1f", 2.5),
    inked("M-31 8h62l-7 27q-24 8-48 0Z", "#c58a45"),
    line("M-27 19h54M-25 28h50M-16 10l2 26M0 10v27M16 10l-2 26", "#7d4a20", 2),
    inked(slab(-35, 3, 70, 9, 4), "#e3b06a", 2.5),
  ]),
  purse: medal("#b8433a", [
    inked("M-10-18-17-35q9 4 15-1 7 5 15 1L6-18C34-2 36 35-2 35S-38-2-10-18Z", "#c9a05e"),
    flat("M8-13C31 2 32 33 0 33 18 24 18 2 8-13Z", "#a17638"),
    inked(slab(-14, -21, 24, 7, 3), "#6b3fa6", 2.5),
    posed([inked(STAR, GOLD, 7)], { x: -4, y: 10, scale: 0.3 }),
    ...scattered(COIN, [28, 22, 1], [16, 32, 1], [-27, 27, 0.85]),
  ]),
  swap: medal("#1d8f8a", [
    posed([inked(ARROW, PAPER)], { y: 1, scale: 0.92 }),
    posed([inked(ARROW, GOLD)], { y: -1, turn: 180, scale: 0.92 }),
  ]),
  dice: medal("#23704f", [
    posed(die([-1, -1], [0, 0], [1, 1]), { x: 15, y: -13, turn: 18, scale: 0.92 }),
    posed(die([-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]), { x: -12, y: 11, turn: -14 }),
  ]),
  storm: medal("#37456b", [
    line("M-24 14l-5 12M-14 22l-4 10M24 14l-5 12M17 30l-2 5", "#8fd0ff", 3.5),
    inked("M-24 6a13 13 0 0 1-2-25 18 18 0 0 1 33-9 14 14 0 0 1 19 10A12 12 0 0 1 24 6Z", STEEL),
    flat("M-34-4Q0 2 34-5 32 4 24 4.5H-24Q-32 4-34-4Z", "#9aa7ba"),
    inked("M0-8h13L6 9h10L-7 41-2 18h-9Z", GOLD, 2.5),
  ]),
  scroll: medal("#a8642c", [
    inked("M-23-28h46v54h-46Z", PAPER),
    inked(slab(-30, -35, 60, 13, 6), "#ecd29a"),
    inked(slab(-30, 22, 60, 13, 6), "#ecd29a"),
    line("M-14-13h28M-14-4h28M-14 5H0M-14 13h9", "#96592a", 2.5),
    inked("M9 16 5 33l7-3 4 5 2-17Z", "#9c1b17", 2),
    inked(oval(13, 13, 8), "#e5372c", 2.5),
  ]),
};
