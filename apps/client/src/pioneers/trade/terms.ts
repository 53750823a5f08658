import { covers, type Hand, handOf, only, type Resource, sizeOf, type Terms } from "@wardroom/games/pioneers";
import { kindsIn } from "../wording.ts";

export const NO_TERMS: Terms = { give: handOf(), get: handOf() };

/** The same deal, from the other side of the table. */
export function reversed({ give, get }: Terms): Terms {
  return { give: get, get: give };
}

/** A resource is never on both sides, so adding it to one takes it off the other. */
export function withCard(terms: Terms, side: keyof Terms, resource: Resource, by: number): Terms {
  const without = { give: { ...terms.give, [resource]: 0 }, get: { ...terms.get, [resource]: 0 } };
  without[side][resource] = terms[side][resource] + by;
  return without;
}

/**
 * The bank's price for what is wanted, in the resources that are put up, if the hand can pay it. One tap on a
 * resource is enough: a lone kind pays for everything, and several are each rounded up to the rate.
 */
export function bankTerms({ give, get }: Terms, hand: Hand, rates: Hand): Terms | undefined {
  const [first, ...others] = kindsIn(give);
  const wanted = sizeOf(get);
  if (first === undefined || wanted === 0) return undefined;

  const lots = others.length === 0 ? only(first, wanted) : handOf();
  const price = handOf();
  for (const resource of kindsIn(give)) {
    lots[resource] ||= Math.ceil(give[resource] / rates[resource]);
    price[resource] = lots[resource] * rates[resource];
  }
  return sizeOf(lots) === wanted && covers(hand, price) ? { give: price, get } : undefined;
}
