import fc from "fast-check";
import { expect, test } from "vitest";
import { PACK } from "./cards.ts";
import { SQUARES } from "./grid.ts";
import { actionsOf } from "./moves.ts";
import { TestTable } from "./test-table.ts";

const SEEDED = { seed: 1, numRuns: 60 };
const SETUPS = [{ seats: 2 }, { seats: 3 }, { seats: 12 }, { rules: "quick" }];

/** Games part played by random bots, from the deal to a crowded or finished board. */
const games = fc.record({ setup: fc.constantFrom(...SETUPS), seed: fc.nat(), moves: fc.nat(130) });

function tableFor({ setup, seed, moves }) {
  const table = new TestTable({ ...setup, seed });
  table.playOn([], moves);
  return table;
}

/** Everything that could be tried with the seat's cards, and with one that it does not hold. */
function attemptsOf(hand) {
  return [...new Set(hand), PACK.find((card) => !hand.includes(card))].flatMap((card) => [
    { type: "swap", card },
    { type: "discard", card },
    ...SQUARES.map((square) => ({ type: "play", card, square })),
  ]);
}

const printed = (actions) => actions.map((action) => JSON.stringify(action)).sort();

test("a seat's legal moves are exactly those that are accepted, and a refusal changes nothing", () => {
  const property = fc.property(games, (game) => {
    const table = tableFor(game);
    const before = JSON.stringify(table.state);
    for (const seat of [table.state.turn, (table.state.turn + 1) % table.state.hands.length]) {
      const { own } = table.view(seat);
      const accepted = attemptsOf(own.hand).filter((action) => {
        const { refused } = table.act(action, seat);
        if (refused === undefined) Object.assign(table.state, JSON.parse(before));
        else if (JSON.stringify(table.state) !== before) expect.fail(`"${refused}" changed the state.`);
        return refused === undefined;
      });
      expect(printed(accepted)).toEqual(printed(actionsOf(own)));
    }
  });
  fc.assert(property, SEEDED);
});

test("the fallback and every bot's choice are legal", () => {
  const property = fc.property(games, (game) => {
    const table = tableFor(game);
    const [ask] = table.rules.asks(table.state);
    fc.pre(ask !== undefined);
    const choices = ["random", "easy", "normal", "hard"].map((level) => table.choice(level));
    const legal = actionsOf(table.view().own);
    for (const action of [...choices, table.rules.fallback(table.state, ask)])
      expect(legal).toContainEqual(action);
  });
  fc.assert(property, SEEDED);
});

test("a view does not change with the state that it came from", () => {
  const table = new TestTable();
  table.playOn([], 60);
  const view = table.view();
  const copy = structuredClone(view);
  table.playOn([]);
  expect(view).toEqual(copy);
});
