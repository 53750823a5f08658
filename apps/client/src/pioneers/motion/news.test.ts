import { expect, test } from "vitest";
import { happeningBetween } from "./news.ts";

const position = (move, roll, latest = {}) => ({
  turn: 2,
  tiles: [{ token: 8 }, { token: 5 }, { token: 8 }],
  robber: 1,
  roll: roll && { number: roll, faces: [2, 6] },
  latest: { number: move, transfers: [], played: null, ...latest },
});
const paid = (to, hex) => ({ from: "bank", to, what: "ore", count: 1, hex });

test("a roll lights each hex that pays once, and delivers every card", () => {
  const transfers = [paid(0, 0), paid(1, 0), paid(1, 7)];
  expect(happeningBetween(position(8, null), position(9, 1, { transfers }))).toEqual({
    rolled: true,
    paying: { key: 9, hexes: [0, 7] },
    delivery: { key: 9, transfers },
  });
});

test("a roll also names the hex that the robber blocks", () => {
  expect(happeningBetween(position(8, null), { ...position(9, 1), robber: 2 }).paying.hexes).toEqual([2]);
});

test("a later move of the turn does not roll the dice again", () => {
  expect(happeningBetween(position(9, 1), position(10, 1, { played: 0 }))).toEqual({
    rolled: false,
    played: { key: 10, seat: 2, card: 0 },
  });
});

test("neither the same move nor a rollback is news", () => {
  const rolled = position(9, 1, { transfers: [paid(0, 0)] });
  expect(happeningBetween(rolled, { ...rolled })).toBeUndefined();
  expect(happeningBetween(position(20, 4), rolled)).toBeUndefined();
});
