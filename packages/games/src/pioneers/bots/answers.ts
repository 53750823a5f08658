import { at } from "../geometry.ts";
import { type Resource, RESOURCES } from "../hand.ts";
import type { PioneersAction, Prompt } from "../view.ts";
import { type Goal, goalsOf, ranked } from "./goals.ts";
import { bestOf, blurred, type Outlook } from "./outlook.ts";
import { anyAnswer } from "./random-bot.ts";
import { sitesFrom, siteWorth } from "./routes.ts";

/** What a hex pays each seat a roll, weighed by `weightOf`. */
function hexWorth(
  { edition, shared, odds }: Outlook,
  hex: number,
  weightOf: (seat: number) => number,
): number {
  return at(edition.geometry.hexes, hex).corners.reduce((sum, corner) => {
    const building = shared.spots[corner];
    return building
      ? sum + (at(odds, hex) + 0.02) * at(edition.pieces, building.piece).yields * weightOf(building.seat)
      : sum;
  }, 0);
}

function threatOf({ shared, skill, edition }: Outlook, seat: number): number {
  const { points, resources, resigned } = at(shared.players, seat);
  const lead = skill.watchesLeader ? (2 * points) / edition.choices.pointsToWin : 0;
  return resigned ? 0 : (1 + lead ** 2) * (resources > 0 ? 1 : 0.6);
}

/** The bank's stock is in plain sight, so what the others hold between them is no secret. */
export function heldByOthers({ edition, shared, own }: Outlook, resource: Resource): number {
  return edition.bankStock - shared.bank[resource] - own.hand[resource];
}

function resourceWorth(outlook: Outlook, resource: Resource, goal: Goal | undefined): number {
  const { edition, shared, own, wants, income } = outlook;
  const isMissing = (goal?.cost[resource] ?? 0) > own.hand[resource];
  const worth = wants[resource] - income[resource] + Number(isMissing);
  const card = edition.cards[shared.script?.card ?? -1];
  return card?.id === "monopoly" ? (2 + worth) * heldByOthers(outlook, resource) : worth;
}

/** The edge that leads to the best corner, soonest. */
export function bestRoad(outlook: Outlook, edges: readonly number[]): number {
  return bestOf(edges, (edge) => {
    const ahead = at(outlook.edition.geometry.spots, edge).corners.filter(
      (corner) => !outlook.shared.spots[corner],
    );
    const worths = sitesFrom(outlook, ahead).map(
      ({ corner, roads }) => siteWorth(outlook, corner) / (1 + roads.length),
    );
    const [best = 0, second = 0] = worths.sort((a, b) => b - a);
    return blurred(outlook, best + second / 2);
  });
}

export function bestCorner(outlook: Outlook, corners: readonly number[]): number {
  return bestOf(corners, (corner) => blurred(outlook, siteWorth(outlook, corner)));
}

export function robberWorth(outlook: Outlook, hex: number): number {
  return hexWorth(outlook, hex, (owner) => (owner === outlook.seat ? -6 : threatOf(outlook, owner)));
}

function choose(outlook: Outlook, { kind, choices }: Prompt): number | undefined {
  const best = (worthOf: (choice: number) => number): number =>
    bestOf(choices, (each) => blurred(outlook, worthOf(each)));
  switch (kind) {
    case "robber":
      return best((hex) => robberWorth(outlook, hex));
    case "victim":
      return best(
        (victim) => threatOf(outlook, victim) * Math.sign(at(outlook.shared.players, victim).resources),
      );
    case "vertex":
      return bestCorner(outlook, choices);
    case "edge": {
      const planned = ranked(outlook, goalsOf(outlook)).flatMap(({ step }) =>
        step.type === "build" ? step.spot : [],
      );
      return planned.find((spot) => choices.includes(spot)) ?? bestRoad(outlook, choices);
    }
    case "resource": {
      const [goal] = ranked(outlook, goalsOf(outlook));
      return best((index) => resourceWorth(outlook, at(RESOURCES, index), goal));
    }
    // What a design's own question means, a bot cannot tell.
    case "hex":
    case "seat":
    case "list":
    case "text":
      return undefined;
  }
}

export function answer(outlook: Outlook, prompt: Prompt): PioneersAction {
  const choice = choose(outlook, prompt);
  return choice === undefined ? anyAnswer(prompt, outlook.random) : { type: "answer", choice };
}
