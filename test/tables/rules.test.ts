import { BOARD_GAMES } from "@wardroom/games";
import { seededRandom } from "@wardroom/physics";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesOf } from "../support/table.ts";
import { GAMES } from "./games.ts";

const MAX_MOVES = 5000;

/** Plays random legal moves, and yields the state before each one and at the end. */
function* randomGame(rules, seed) {
  const random = seededRandom(seed);
  const state = rules.setup(random, seed % 3);
  for (let moves = 0; ; moves++) {
    yield state;
    const ask = rules.asks(state).find(({ optional }) => !optional);
    if (!ask) return;
    if (moves === MAX_MOVES) throw new Error("The game does not end");
    const { seat } = ask;
    const view = { seat, shared: rules.shared(state), own: rules.own(state, seat) };
    const action = random() < 0.1 ? rules.fallback(state, ask) : rules.bot("random", view, random);
    const events = rules.apply(state, { kind: "play", seat, action, atMs: 0 }, random);
    if (events.refused) throw new Error(events.refused);
  }
}

test("every board game is in this suite", () => {
  expect(GAMES.map(({ kind }) => kind)).toEqual(BOARD_GAMES);
});

describe.each(GAMES)("$name", ({ name, setups, stock, disguise }) => {
  test.each(setups)("seeded random games end, and conserve their cards: %j", (setup) => {
    const rules = rulesOf(name, setup);
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        let first, last;
        for (last of randomGame(rules, seed))
          expect(String(stock(last))).toBe((first ??= String(stock(last))));
        expect(rules.outcome(last).scores).toHaveLength(setup.seats);
      }),
      { numRuns: 25 },
    );
  });

  test.each(setups)("hidden cards change no byte of any other seat's view: %j", (setup) => {
    const rules = rulesOf(name, setup);
    const seenFrom = (seat, state) =>
      JSON.stringify([rules.shared(state), rules.own(state, seat), rules.asks(state)]);
    fc.assert(
      fc.property(fc.nat(), fc.nat(setup.seats - 1), (seed, seat) => {
        let disguised = 0;
        for (const state of randomGame(rules, seed)) {
          const twin = structuredClone(state);
          disguise(twin, [seat], seededRandom(seed));
          disguised += Number(JSON.stringify(twin) !== JSON.stringify(state));
          expect(seenFrom(seat, twin)).toBe(seenFrom(seat, state));
        }
        expect(disguised).toBeGreaterThan(0);
      }),
      { numRuns: 8 },
    );
  });
});
