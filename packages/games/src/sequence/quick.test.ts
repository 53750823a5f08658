import { expect, test } from "vitest";
import { TestTable } from "./test-table.ts";

const quick = (arrangement) => new TestTable({ rules: "quick", ...arrangement });

/** Plays until `moves` have been made, sweeping the board so that nobody wins. */
function playInVain(table, moves) {
  let events;
  while (table.state.moves < moves) {
    table.state.chips.fill(null);
    events = table.act(table.choice("random"));
  }
  return events;
}

test("the first and third seats are one side, and a rematch alternates who starts", () => {
  expect([0, 1, 2, 3].map(quick().rules.sideOf)).toEqual([0, 1, 0, 1]);
  expect([0, 1, 2].map((round) => quick({ round }).state.turn)).toEqual([0, 1, 0]);
});

test("six cards each, no drawing, six more after move 24, and four never seen", () => {
  const table = quick();
  expect(new Set([...table.state.hands.flat(), ...table.state.deck]).size).toBe(52);
  expect(table.view().shared).toMatchObject({ handSizes: [6, 6, 6, 6], deckSize: 28 });
  playInVain(table, 23);
  expect(table.view().shared).toMatchObject({ handSizes: [0, 0, 0, 1], deckSize: 28 });
  expect(playInVain(table, 24).at(-1).text).toBe("Everyone is dealt six more cards.");
  expect(table.view().shared).toMatchObject({ handSizes: [6, 6, 6, 6], deckSize: 4, turn: 0 });
});

test("no sequence after twelve moves each is a draw", () => {
  const table = quick();
  expect(playInVain(table, 48).at(-1).text).toBe(
    "The cards have run out with no sequence, so the game is a draw.",
  );
  expect(table.rules.outcome(table.state)).toEqual({ winners: [], scores: [0, 0, 0, 0] });
  expect(table.rules.asks(table.state)).toEqual([]);
  expect(table.state.deck).toHaveLength(4);
});

test("a sequence on move 48 wins", () => {
  const table = quick();
  playInVain(table, 47);
  table.state.chips.fill(null).fill(1, 40, 44);
  table.state.hands[3] = ["5H"];
  table.play("5H", 44);
  expect(table.rules.outcome(table.state)).toEqual({ winners: [1, 3], scores: [0, 1, 0, 1] });
});

test.each(["JS", "JH", "JD", "JC"])(
  "the %s takes any free square, a corner included, and removes nothing",
  (card) => {
    const table = quick({ hands: [card], chips: [[], [44]] });
    expect(table.view().own.plays[0].squares).toHaveLength(99);
    expect(table.play(card, 44)).toEqual({ refused: "That square is taken." });
    table.play(card, 99);
    expect(table.state.chips[99]).toBe(0);
  },
);

test.each([
  ["an empty corner counts for nobody", [[1, 2, 3]], []],
  ["a corner with the side's chip counts", [[0, 1, 2, 3]], [0, 1, 2, 3, 4]],
  ["a corner with an opposing chip does not", [[1, 2, 3], [0]], []],
])("%s", (_, chips, winningLine) => {
  const table = quick({ hands: ["5S"], chips });
  table.play("5S", 4);
  expect(table.view().shared).toMatchObject({ moves: 1, winningLine });
});

test("a stuck player cannot swap, but discards, and that counts as a move", () => {
  const table = quick({ hands: ["5H"], chips: [[44], [68]] });
  expect(table.view().own).toEqual({ hand: ["5H"], plays: [], swaps: [], mustDiscard: true });
  expect(table.act({ type: "swap", card: "5H" })).toEqual({ refused: "The quick rules have no swapping." });
  table.act({ type: "discard", card: "5H" });
  expect(table.view().shared).toMatchObject({ moves: 1, turn: 1, handSizes: [0, 6, 6, 6] });
});
