import { expect, test } from "vitest";
import { randomFrom } from "../../random.ts";
import { TestTable } from "../test-table.ts";
import { guessState } from "./guess.ts";
import { outlookOf } from "./outlook.ts";
import { bySearch } from "./search.ts";
import { SKILLS } from "./skill.ts";

function outlookAt(table, seat, seed = 1) {
  return outlookOf(
    table.edition,
    SKILLS.hard,
    { seat, shared: table.shared, own: table.own(seat) },
    randomFrom(seed),
  );
}

test("a guessed state shows the bot what it really sees, and guesses differ", () => {
  const table = new TestTable({ step: "setUp" });
  const random = randomFrom(1);
  const visible = ({ players, bank, deckSize, spots }) => ({ players, bank, deckSize, spots });
  let differed = 0;
  while (!table.state.ending) {
    const [seat] = table.asked;
    const own = table.own(seat);
    if (own.legal.end && !table.state.offer) {
      const guesses = [1, 2].map((seed) => guessState(outlookAt(table, seat, seed)));
      expect(visible(table.rules.shared(guesses[0]))).toEqual(visible(table.shared));
      expect(table.rules.own(guesses[0], seat).hand).toEqual(own.hand);
      differed += Number(JSON.stringify(guesses[0].players) !== JSON.stringify(guesses[1].players));
    }
    table.act(seat, table.rules.bot("normal", { seat, shared: table.shared, own }, random));
  }
  expect(differed).toBeGreaterThan(20);
});

test("the search overrules a habit that would pass up a win", () => {
  const table = new TestTable({ options: { pointsToWin: 3 } }).give(0, { grain: 2, ore: 3 });
  table.place(0, "settlement", table.corner(0, -1, "north"), table.corner(0, 1, "south"));
  // The next player would win first.
  table
    .place(1, "settlement", table.corner(-2, 0, "north"), table.corner(2, 0, "south"))
    .give(1, { grain: 2, ore: 3 });
  expect(bySearch(outlookAt(table, 0), { type: "end" })).toMatchObject({
    type: "build",
    piece: table.piece("city"),
  });
});
