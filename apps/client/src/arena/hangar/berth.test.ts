import { standardCatalogue } from "@wardroom/games/arena";
import { expect, test } from "vitest";
import { nextBerth, picksFor, withWeapon } from "./berth.ts";

const NO_PICKS = { model: "", upper: "", lower: "" };
const keysOf = (weapons) => weapons.map(({ key }) => key);

/** One letter a seat: the user, another person, a bot, or nobody. */
function company(plan, hosting = false) {
  const holders = { U: "person", P: "person", B: "bot", ".": "nobody" };
  const seats = [...plan].map((letter, number) => ({ number, holder: holders[letter] }));
  return { seats, hosting, ownSeat: plan.includes("U") ? plan.indexOf("U") : undefined };
}

test.each([
  ["a pilot picks for every seat of their ship that no person holds", "UBP...", false, [0, 1]],
  ["a gunner picks the ship when no person flies it", "BU.B..", false, [0, 1, 2]],
  ["the host picks for a ship with no people aboard", "PU.BB.", true, [1, 2, 3, 4, 5]],
  ["a host who watches leaves a crew's ship to them", ".P....", true, [3, 4, 5]],
  ["a spectator picks nothing", "P.....", false, []],
])("%s", (_, plan, hosting, seats) => {
  expect([0, 1, 2, 3, 4, 5].filter((seat) => picksFor(company(plan, hosting), seat))).toEqual(seats);
});

test("with no pick, people get the first ship and bots' is unknown", () => {
  expect(nextBerth(standardCatalogue(), NO_PICKS, true).spec.key).toBe("corvette");
  expect(nextBerth(standardCatalogue(), NO_PICKS, false).spec).toBeUndefined();
});

test("a smaller ship keeps the first of the picked weapons", () => {
  const picks = { model: "interceptor", upper: "pulse missile laser", lower: "" };
  const { upper, lower } = nextBerth(standardCatalogue(), picks, true).loadouts;
  expect(keysOf(upper)).toEqual(["pulse", "missile"]);
  expect(keysOf(lower)).toEqual(["machine-gun", "laser"]);
});

test("a new weapon replaces the slot's, and a carried one changes places with it", () => {
  expect(withWeapon(["a", "b", "c"], 1, "d")).toEqual(["a", "d", "c"]);
  expect(withWeapon(["a", "b", "c"], 0, "c")).toEqual(["c", "b", "a"]);
  expect(withWeapon(["a", "b", "c"], 2, "c")).toEqual(["a", "b", "c"]);
});
