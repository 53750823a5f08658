import { type Card, rankOf, suitOf } from "@wardroom/games/sequence";
import { BLACK, GOLD, PIPS, type Shape } from "./suits.ts";

const SKIN = "#f2cba2";
const ROYAL_BLUE = "#2d4f94";

const FACE = { fill: SKIN, path: "M32 30h36v20c0 26-36 26-36 0Z" };
const EYES = { fill: BLACK, path: "M39 45a3 3 0 1 1 6 0 3 3 0 1 1-6 0ZM55 45a3 3 0 1 1 6 0 3 3 0 1 1-6 0Z" };
const LIPS = { fill: "#b5403a", path: "M44 57h12q-6 7-12 0Z" };

function robe(fill: string): Shape[] {
  return [
    { fill, path: "M8 100c0-22 16-31 42-34 26 3 42 12 42 34Z" },
    { fill: GOLD, path: "M25 73l9-4 16 18 16-18 9 4-25 27Z" },
  ];
}

function king(colour: string): Shape[] {
  return [
    ...robe(colour),
    { fill: "#8d93a1", path: "M28 30h44l6 32H22Z" },
    FACE,
    { fill: "#8d93a1", path: "M31 50q9 8 19 2 10 6 19-2c0 16-8 26-19 33-11-7-19-17-19-33Z" },
    EYES,
    LIPS,
    { fill: GOLD, path: "M27 35 20 5l17 13L50 0l13 18L80 5l-7 30Z" },
    { fill: colour, path: "M50 17l6 7-6 7-6-7Z" },
  ];
}

function queen(colour: string): Shape[] {
  return [
    { fill: "#8a4a22", path: "M50 18c30 0 22 30 34 54-14 14-54 14-68 0 12-24 4-54 34-54Z" },
    ...robe(colour),
    { fill: SKIN, path: "M42 62h16l4 10-12 14-12-14Z" },
    { fill: SKIN, path: "M50 29q6 9 18 11v10c0 26-36 26-36 0V40q12-2 18-11Z" },
    EYES,
    LIPS,
    { fill: GOLD, path: "M31 28 25 9l13 8L50 2l12 15 13-8-6 19q-19-6-38 0Z" },
  ];
}

function jack(colour: string, oneEyed: boolean): Shape[] {
  const face = oneEyed
    ? [
        { fill: "#c98a2e", path: "M44 30h28q2 18 8 32-16 10-36 2Z" },
        { fill: SKIN, path: "M32 30h26v20l-2 17q-16 7-23-2l-1-10-8-3 8-10Z" },
        { fill: BLACK, path: "M37 44a3 3 0 1 1 6 0 3 3 0 1 1-6 0Z" },
        { fill: LIPS.fill, path: "M32 59h9q-4 5-9 3Z" },
      ]
    : [{ fill: "#c98a2e", path: "M28 30h44l7 33q-29 9-58 0Z" }, FACE, EYES, LIPS];
  return [
    ...robe(ROYAL_BLUE),
    ...face,
    { fill: GOLD, path: "M58 22Q66 0 92 1 86 20 58 22Z" },
    { fill: colour, path: "M27 34C8 16 40 8 54 11c22 3 32 12 19 23Z" },
    { fill: GOLD, path: "M27 30h46v6H27Z" },
  ];
}

/** The portrait on a court card. As in a real pack, the jacks of spades and hearts show one eye. */
export function courtOf(card: Card): Shape[] | undefined {
  const rank = rankOf(card);
  const { fill } = PIPS[suitOf(card)];
  const colour = fill === BLACK ? "#27365c" : fill;
  if (rank === "K") return king(colour);
  if (rank === "Q") return queen(colour);
  return rank === "J" ? jack(colour, card === "JS" || card === "JH") : undefined;
}
