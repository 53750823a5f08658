import { BOARD_GAMES } from "@wardroom/games";
import { seededRandom } from "@wardroom/physics";
import fc from "fast-check";
import { klona } from "klona/json";
import { describe, expect, test } from "vitest";
import { randomGame } from "../support/random-game.ts";
import { rulesOf } from "../support/table.ts";
import { GAMES } from "./games.ts";

test("every board game is in this suite", () => {
  expect(GAMES.map(({ kind }) => kind)).toEqual(BOARD_GAMES);
});

describe.each(GAMES)("$name", ({ name, setups, stock, disguise, runs = 25 }) => {
  test.each(setups)("seeded random games end, and conserve their cards: %j", (setup) => {
    const rules = rulesOf(name, setup);
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const stocks = new Set();
        let last;
        for ({ state: last } of randomGame(rules, seed)) stocks.add(String(stock(last)));
        expect([...stocks]).toHaveLength(1);
        expect(rules.outcome(last).scores).toHaveLength(setup.seats);
      }),
      { numRuns: runs },
    );
  });

  test.each(setups)("hidden cards change no byte of any other seat's view: %j", (setup) => {
    const rules = rulesOf(name, setup);
    const seenFrom = (seat, state) =>
      JSON.stringify([rules.shared(state), rules.own(state, seat), rules.asks(state)]);
    fc.assert(
      fc.property(fc.nat(), fc.nat(setup.seats - 1), (seed, seat) => {
        let disguised = false;
        for (const { state } of randomGame(rules, seed)) {
          const twin = klona(state);
          disguise(twin, [seat], seededRandom(seed));
          disguised ||= JSON.stringify(twin) !== JSON.stringify(state);
          expect(seenFrom(seat, twin)).toBe(seenFrom(seat, state));
        }
        expect(disguised).toBe(true);
      }),
      { numRuns: Math.floor(runs / 3) },
    );
  });
});
