import { pick, type Random } from "../../random.ts";
import { anyCardOf, copyOfHand, countOf, type Hand, handOfEach, only, RESOURCES, sizeOf } from "../hand.ts";
import type { PioneersAction, PioneersOwn, PioneersShared, Prompt, Terms } from "../view.ts";

/** Offers are too many to list, so one stands for them all, this often. */
const OFFER_CHANCE = 0.1;

export function anyAnswer(prompt: Prompt, random: Random): PioneersAction {
  return {
    type: "answer",
    choice: prompt.kind === "text" ? prompt.suggestion : pick(prompt.choices, random),
  };
}

function anyCards(hand: Hand, count: number, random: Random): Hand {
  const [held, chosen] = [copyOfHand(hand), handOfEach(0)];
  for (let left = count; left > 0; left--) {
    const resource = anyCardOf(held, random);
    held[resource]--;
    chosen[resource]++;
  }
  return chosen;
}

function anyTerms(hand: Hand, random: Random): Terms {
  const give = anyCards(hand, 1, random);
  return {
    give,
    get: only(
      pick(
        RESOURCES.filter((each) => give[each] === 0),
        random,
      ),
      1,
    ),
  };
}

/** Picks evenly among the legal moves. It takes nothing back and withdraws nothing. */
export function randomAction(
  view: { own: PioneersOwn; shared: PioneersShared },
  random: Random,
): PioneersAction {
  const { legal, hand, rates } = view.own;
  if (legal.prompt) return anyAnswer(legal.prompt, random);
  if (legal.discard > 0) return { type: "discard", cards: anyCards(hand, legal.discard, random) };

  const actions: PioneersAction[] = [];
  if (legal.roll) actions.push({ type: "roll" });
  if (legal.end) actions.push({ type: "end" });
  if (legal.buy) actions.push({ type: "buy" });
  if (legal.accept) actions.push({ type: "accept" });
  if (legal.decline) actions.push({ type: "decline" });
  for (const card of legal.plays) actions.push({ type: "play", card, orSetAside: true });
  for (const seat of legal.trades) actions.push({ type: "trade", seat });
  for (const { piece, spots } of legal.builds)
    for (const spot of spots) actions.push({ type: "build", piece, spot });
  if (legal.offer && sizeOf(hand) > 0 && random() < OFFER_CHANCE)
    actions.push({ type: "offer", ...anyTerms(hand, random) });
  const plenty = legal.exchange
    ? RESOURCES.filter((resource) => countOf(hand, resource) >= countOf(rates, resource))
    : [];
  if (plenty.length > 0) {
    const { bank } = view.shared;
    for (const given of plenty) {
      const give = only(given, rates[given]);
      for (const wanted of RESOURCES)
        if (wanted !== given && countOf(bank, wanted) > 0)
          actions.push({ type: "exchange", give, get: only(wanted, 1) });
    }
  }
  return pick(actions, random);
}
