import { at } from "../geometry.ts";
import { covers, type Hand, handOf, only, type Resource, RESOURCES, sizeOf } from "../hand.ts";
import type { Offer, PioneersAction, Terms } from "../view.ts";
import { appealOf, type Goal } from "./goals.ts";
import { bestOf, isNearWinning, type Outlook } from "./outlook.ts";

/** A trade must improve a hand by this share, since it helps the other side too. */
const MARGIN = 0.04;
const GOALS_WEIGHED = 8;
/** Each card is worth this share of a hand's best use, whatever it is. */
const CARD_SHARE = 0.05;

function after(hand: Hand, { give, get }: Terms): Hand {
  const left = handOf();
  for (const resource of RESOURCES) left[resource] = hand[resource] - give[resource] + get[resource];
  return left;
}

/** What the first has beyond the second. */
export function excess(hand: Hand, other: Hand): Hand {
  const left = handOf();
  for (const resource of RESOURCES) left[resource] = Math.max(0, hand[resource] - other[resource]);
  return left;
}

/** As a share of what the hand is worth now. */
function gainFrom(outlook: Outlook, goals: readonly Goal[], terms: Terms): number {
  const { hand } = outlook.own;
  if (!covers(hand, terms.give)) return -Infinity;
  const worthOf = (cards: Hand): number =>
    Math.max(1e-6, ...goals.slice(0, GOALS_WEIGHED).map((goal) => appealOf(outlook, goal, cards)));
  return (
    worthOf(after(hand, terms)) / worthOf(hand) - 1 + CARD_SHARE * (sizeOf(terms.get) - sizeOf(terms.give))
  );
}

function isFair(outlook: Outlook, goals: readonly Goal[], terms: Terms, partner: number): boolean {
  if (outlook.skill.watchesLeader && isNearWinning(outlook, partner)) return false;
  return sizeOf(terms.give) <= sizeOf(terms.get) + 1 && gainFrom(outlook, goals, terms) > MARGIN;
}

function leastNeeded({ income, wants }: Outlook, spare: Hand, resources: readonly Resource[]): Resource {
  return bestOf(resources, (resource) => spare[resource] + 4 * income[resource] - wants[resource]);
}

/** One trade with the bank towards a cost. With `whole`, only if such trades can meet all of it now. */
export function exchangeFor(
  outlook: Outlook,
  cost: Hand,
  kept: Hand,
  whole: boolean,
): PioneersAction | undefined {
  const { own, shared } = outlook;
  const [missing, spare] = [excess(cost, own.hand), excess(own.hand, kept)];
  const sets = RESOURCES.reduce((sum, each) => sum + Math.floor(spare[each] / own.rates[each]), 0);
  const wanted = RESOURCES.filter((each) => missing[each] > 0 && shared.bank[each] > 0);
  if (!own.legal.exchange || sets === 0 || wanted.length === 0) return undefined;
  if (whole && (sets < sizeOf(missing) || !covers(shared.bank, missing))) return undefined;
  const given = bestOf(
    RESOURCES.filter((each) => spare[each] >= own.rates[each]),
    (each) => spare[each] / own.rates[each] - own.rates[each],
  );
  const got = bestOf(wanted, (each) => -outlook.income[each]);
  return { type: "exchange", give: only(given, own.rates[given]), get: only(got, 1) };
}

/** One for one at first, then two for one. */
export function offerFor(outlook: Outlook, { cost, stepCost }: Goal): PioneersAction | undefined {
  const { own, shared, skill, edition } = outlook;
  const [missing, spare] = [excess(stepCost, own.hand), excess(own.hand, cost)];
  const count = 1 + own.offersMade;
  const heldByOthers = (each: Resource): boolean => edition.bankStock - shared.bank[each] > own.hand[each];
  const wanted = RESOURCES.find((each) => missing[each] > 0 && heldByOthers(each));
  const near = sizeOf(missing) <= skill.offersPerTurn;
  if (!own.legal.offer || count > skill.offersPerTurn || !wanted || !near || sizeOf(spare) < count)
    return undefined;
  const give = handOf();
  for (let left = count; left > 0; left--) {
    const unspent = excess(spare, give);
    give[
      leastNeeded(
        outlook,
        unspent,
        RESOURCES.filter((each) => unspent[each] > 0),
      )
    ]++;
  }
  return { type: "offer", give, get: only(wanted, 1) };
}

export function reply(outlook: Outlook, goals: readonly Goal[], offer: Offer): PioneersAction {
  const { shared, skill } = outlook;
  const give = offer.get;
  if (isFair(outlook, goals, { give, get: offer.give }, shared.turn)) return { type: "accept" };
  const counters = RESOURCES.filter((each) => give[each] === 0 && skill.offersPerTurn > 0)
    .map((each) => ({ give, get: only(each, sizeOf(give)) }))
    .filter((terms) => isFair(outlook, goals, terms, shared.turn));
  if (counters.length === 0) return { type: "decline" };
  return { type: "offer", ...bestOf(counters, (terms) => gainFrom(outlook, goals, terms)) };
}

/** Among those who have answered its own offer: the best terms, and then whoever is furthest behind. */
export function choosePartner(outlook: Outlook, goals: readonly Goal[], offer: Offer): PioneersAction {
  const deals = outlook.own.legal.trades.flatMap((seat) => {
    const answer = at(offer.replies, seat);
    if (!("give" in answer)) return [];
    const terms = { give: answer.get, get: answer.give };
    if (answer.kind === "countered" && !isFair(outlook, goals, terms, seat)) return [];
    return { seat, worth: gainFrom(outlook, goals, terms) - 0.01 * at(outlook.shared.players, seat).points };
  });
  return deals.length > 0
    ? { type: "trade", seat: bestOf(deals, ({ worth }) => worth).seat }
    : { type: "withdraw" };
}

/** From the largest pile that its goal can do without. */
export function cardsToDiscard(outlook: Outlook, goal: Goal | undefined): Hand {
  const { hand, legal } = outlook.own;
  const [cards, spare] = [handOf(), after(hand, { give: goal?.cost ?? handOf(), get: handOf() })];
  for (let left = legal.discard; left > 0; left--) {
    const resource = leastNeeded(
      outlook,
      spare,
      RESOURCES.filter((each) => cards[each] < hand[each]),
    );
    cards[resource]++;
    spare[resource]--;
  }
  return cards;
}
