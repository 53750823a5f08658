import { sequence } from "@wardroom/games/sequence";
import { expect, test } from "vitest";
import { clickOn, targetsOf } from "./click.ts";

const FIVE_OF_HEARTS = 44;
const GREEN_CHIP = 1;
const BLUE_CHIP = 2;

function viewWith(hand, options = {}) {
  const rules = sequence.load(sequence.setup.parse({ options }));
  const state = rules.setup(() => 0, 0);
  state.hands[0] = hand.split(" ");
  state.chips[GREEN_CHIP] = 0;
  state.chips[BLUE_CHIP] = 1;
  return [rules.shared(state), { seat: 0, own: rules.own(state, 0) }];
}

test.each([
  ["the matching card goes before a jack", "JC 5H", undefined, FIVE_OF_HEARTS, "play", "5H"],
  ["a chosen jack goes before the matching card", "JC 5H", "JC", FIVE_OF_HEARTS, "play", "JC"],
  ["the matching card goes before another that was chosen", "9D 5H", "9D", FIVE_OF_HEARTS, "play", "5H"],
  ["a wild jack is only offered", "JC 9D", undefined, FIVE_OF_HEARTS, "offer", "JC"],
  ["a removing jack is only offered", "JC JS", undefined, BLUE_CHIP, "offer", "JS"],
  ["a chosen removing jack is played at once", "JC JS", "JS", BLUE_CHIP, "play", "JS"],
])("%s", (_, hand, chosen, square, kind, card) => {
  expect(clickOn(square, ...viewWith(hand), chosen)).toMatchObject({ kind, card });
});

test.each([
  ["You do not hold the 5♥.", "9D JS", undefined, FIVE_OF_HEARTS, "standard"],
  ["That square is taken.", "2S JC", undefined, GREEN_CHIP, "standard"],
  ["You cannot remove a chip of your own side.", "JS", "JS", GREEN_CHIP, "standard"],
  ["A corner already counts for every side.", "JC", undefined, 0, "standard"],
  ["Only a jack can take a corner.", "9D", undefined, 0, "quick"],
])("a click that plays nothing says why: %s", (reason, hand, chosen, square, rules) => {
  expect(clickOn(square, ...viewWith(hand, { rules }), chosen)).toEqual({ kind: "refuse", reason });
});

test("a card shows where it could go for a seat that is waiting", () => {
  const [shared] = viewWith("5H");
  expect(targetsOf(shared, 1, "2S")).toEqual([86]);
  expect(targetsOf(shared, 1, "JS")).toEqual([GREEN_CHIP]);
});
