import { handOf } from "@wardroom/games/pioneers";
import { expect, test } from "vitest";
import { bankTerms, NO_TERMS, withCard } from "./terms.ts";

const hand = handOf({ lumber: 8, brick: 3, wool: 5 });
const rates = { lumber: 4, brick: 4, wool: 2, grain: 4, ore: 4 };
const priceOf = (give, get) => bankTerms({ give: handOf(give), get: handOf(get) }, hand, rates)?.give;

test.each([
  ["one card stands for the rate", { lumber: 1 }, { ore: 1 }, { lumber: 4 }],
  ["a lone kind pays for several cards", { wool: 1 }, { ore: 1, grain: 1 }, { wool: 4 }],
  ["the bank is never overpaid", { wool: 5 }, { ore: 1 }, { wool: 2 }],
  ["each of several kinds is rounded up", { lumber: 1, wool: 3 }, { ore: 3 }, { lumber: 4, wool: 4 }],
])("%s", (_, give, get, price) => expect(priceOf(give, get)).toEqual(handOf(price)));

test.each([
  ["nothing is put up", {}, { ore: 1 }],
  ["nothing is wanted", { lumber: 4 }, {}],
  ["the hand is short of the rate", { brick: 3 }, { ore: 1 }],
  ["two kinds are put up for one card", { lumber: 4, wool: 2 }, { ore: 1 }],
])("the bank has no price when %s", (_, give, get) => expect(priceOf(give, get)).toBeUndefined());

test("a resource that is put on one side of a trade leaves the other", () => {
  const giving = withCard(withCard(NO_TERMS, "give", "wool", 2), "give", "ore", 1);
  expect(withCard(giving, "get", "wool", 1)).toEqual({ give: handOf({ ore: 1 }), get: handOf({ wool: 1 }) });
  expect(NO_TERMS).toEqual({ give: handOf(), get: handOf() });
});
