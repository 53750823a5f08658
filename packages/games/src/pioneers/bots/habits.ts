import { at } from "../geometry.ts";
import { covers, RESOURCES, sizeOf } from "../hand.ts";
import type { PioneersAction } from "../view.ts";
import { answer, bestCorner, bestRoad, heldByOthers } from "./answers.ts";
import { type Goal, goalsOf, ranked } from "./goals.ts";
import type { Outlook } from "./outlook.ts";
import { cardsToDiscard, choosePartner, exchangeFor, excess, offerFor, reply } from "./trading.ts";

const GOOD_MONOPOLY_CARDS = 4;

function isBlocked({ edition, shared, seat }: Outlook): boolean {
  return (
    edition.geometry.hexes[shared.robber ?? -1]?.corners.some(
      (corner) => shared.spots[corner]?.seat === seat,
    ) ?? false
  );
}

/** It knows when the standard cards pay. Any other it plays as soon as it has rolled. */
function cardToPlay(outlook: Outlook): PioneersAction | undefined {
  const { legal } = outlook.own;
  const card = legal.plays.find((each) => {
    const { id } = at(outlook.edition.cards, each);
    if (legal.roll) return id === "knight" && isBlocked(outlook);
    return (
      id !== "monopoly" ||
      RESOURCES.some((resource) => heldByOthers(outlook, resource) >= GOOD_MONOPOLY_CARDS)
    );
  });
  return card === undefined ? undefined : { type: "play", card, orSetAside: true };
}

export function isLegal({ own: { legal } }: Outlook, { step }: Goal): boolean {
  return step.type === "buy"
    ? legal.buy
    : legal.builds.some(({ piece, spots }) => piece === step.piece && spots.includes(step.spot));
}

function spend(outlook: Outlook, goals: readonly Goal[]): PioneersAction | undefined {
  const { own, edition } = outlook;
  const [goal] = goals;
  if (!goal) return undefined;
  if (isLegal(outlook, goal)) return goal.step;
  const towards = offerFor(outlook, goal) ?? exchangeFor(outlook, goal.stepCost, goal.cost, true);
  if (towards) return towards;

  // What the goal does not need is spent, and so is what the robber would take half of.
  const overfull = sizeOf(own.hand) > edition.choices.discardLimit;
  const spare = excess(own.hand, goal.cost);
  const other = goals.find((each) => isLegal(outlook, each) && (overfull || covers(spare, each.stepCost)));
  return other?.step ?? (overfull ? exchangeFor(outlook, goal.cost, goal.cost, false) : undefined);
}

/** What a bot does without looking ahead. */
export function byHabit(outlook: Outlook): PioneersAction {
  const { shared, own, edition } = outlook;
  const { legal } = own;
  if (legal.prompt) return answer(outlook, legal.prompt);
  if (legal.roll) return cardToPlay(outlook) ?? { type: "roll" };
  if (shared.step.kind === "setUp") {
    const { piece, spots } = at(legal.builds, 0);
    return {
      type: "build",
      piece,
      spot: (piece === edition.setUp.road ? bestRoad : bestCorner)(outlook, spots),
    };
  }
  const goals = ranked(outlook, goalsOf(outlook));
  if (legal.discard > 0) return { type: "discard", cards: cardsToDiscard(outlook, goals[0]) };
  if (shared.offer) return (legal.decline ? reply : choosePartner)(outlook, goals, shared.offer);
  return cardToPlay(outlook) ?? spend(outlook, goals) ?? { type: "end" };
}
