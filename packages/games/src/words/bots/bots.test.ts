import fc from "fast-check";
import { expect, test } from "vitest";
import { lexiconOf, listPlays } from "../engine/index.ts";
import { tileOf, valueOf, withTiles, without } from "../kit.ts";
import { TEST_GRAPH, TestTable } from "../test-table.ts";
import { Endgame } from "./endgame.ts";
import learnt from "./leaves.generated.json" with { type: "json" };
import { worthOfLeave } from "./leaves.ts";
import { weigh } from "./weighing.ts";

const lexicon = { ...lexiconOf(TEST_GRAPH), mayOffer: () => true };
const table = new TestTable();
table.play(0, "8H", "CAT");
const { kit } = table;
const { board } = table.state;
const worthOf = (leave) => worthOfLeave(learnt, leave);
const leaveAfter = ({ tiles }, rack) => without(rack, tiles.map(({ letter }) => tileOf(letter)).join(""));
const racks = (letters, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength });

test.each([
  ["?", "S"],
  ["S", ""],
  ["", "Q"],
  ["QU", "QV"],
  ["AEINST", "AEIIOU"],
  ["I", "III"],
])("self-play has learnt that keeping “%s” beats keeping “%s”", (better, worse) => {
  expect(worthOf(better)).toBeGreaterThan(worthOf(worse));
});

test("a leave's order, and letters of another alphabet, change nothing", () => {
  expect(worthOf("ßERES")).toBeCloseTo(worthOf("SREE"));
});

test("weighing cuts corners, but finds the plays that weighing them all would", () => {
  fc.assert(
    fc.property(racks("AACDEOSTX?", 7), (rack) => {
      const plays = listPlays(kit, lexicon, board, rack);
      const all = plays.map((play) => play.score + worthOf(leaveAfter(play, rack))).sort((a, b) => b - a);
      const best = weigh(plays, 3, { rack, worthOf, mayOffer: () => true, mayExchange: false });
      expect(best.map(({ worth }) => worth)).toEqual(all.slice(0, 3).map((worth) => expect.closeTo(worth)));
    }),
  );
});

/** The mover's lead at the end, by trying everything. */
function leadAfter(play, before, [rack, other]) {
  const leave = leaveAfter(play, rack);
  if (!leave) return play.score + 2 * valueOf(kit, other);
  return play.score - bestLead(withTiles(before, play.tiles), [other, leave], false);
}

function bestLead(position, [rack, other], afterPass) {
  const plays = listPlays(kit, lexicon, position, rack);
  if (plays.length > 0) return Math.max(...plays.map((play) => leadAfter(play, position, [rack, other])));
  return afterPass ? valueOf(kit, other) - valueOf(kit, rack) : -bestLead(position, [other, rack], true);
}

test("a short ending is played perfectly, which is often not for the most points at once", () => {
  let patient = 0;
  fc.assert(
    fc.property(racks("DGOSXQ", 3), racks("DEOSX", 2), (...both) => {
      const [greedy] = listPlays(kit, lexicon, board, both[0]);
      fc.pre(greedy !== undefined);
      const lead = leadAfter(new Endgame(kit, lexicon).bestPlay(board, both), board, both);
      expect(lead).toBe(bestLead(board, both, false) + 0);
      patient += Number(lead > leadAfter(greedy, board, both));
    }),
  );
  expect(patient).toBeGreaterThan(5);
});
