import type { Random } from "../../random.ts";
import type { View } from "../../rules.ts";
import type { Edition } from "../edition.ts";
import { at } from "../geometry.ts";
import { type Hand, handOf, RESOURCES, sizeOf } from "../hand.ts";
import type { PioneersOwn, PioneersShared } from "../view.ts";
import type { Skill } from "./skill.ts";

/** Cards a roll: what a fair corner yields, and so the scale of every worth here. */
const FAIR_CORNER = 0.28;
const HARBOUR_SHARE = 0.35;

/** What a bot makes of its view. The edition is the table's design, which every player can read. */
export interface Outlook extends View<PioneersShared, PioneersOwn> {
  edition: Edition;
  skill: Skill;
  random: Random;
  /** By hex: how likely it is to pay on a roll. */
  odds: number[];
  /** Cards a roll. */
  income: Hand;
  /** What one more of each would be worth, around 1. */
  wants: Hand;
}

/** How much of each resource it takes to score, in this design. */
function demandOf({ pieces, cardCost }: Edition): Hand {
  const demand = { ...cardCost };
  for (const { cost, points } of pieces) {
    for (const resource of RESOURCES) demand[resource] += cost[resource] * (points > 0 ? 1 : 1.5);
  }
  const mean = sizeOf(demand) / RESOURCES.length || 1;
  for (const resource of RESOURCES) demand[resource] = 0.55 + (0.45 * demand[resource]) / mean;
  return demand;
}

/** Cards a roll, were there no robber. */
export function incomeOf(
  { edition, shared, odds }: Pick<Outlook, "edition" | "shared" | "odds">,
  seat: number,
): Hand {
  const { geometry, pieces } = edition;
  const income = handOf();
  for (const corner of geometry.corners) {
    const building = shared.spots[corner];
    if (building?.seat !== seat) continue;
    for (const hex of at(geometry.spots, corner).hexes) {
      const { terrain } = at(shared.tiles, hex);
      if (terrain !== "fallow") income[terrain] += at(odds, hex) * at(pieces, building.piece).yields;
    }
  }
  return income;
}

export function outlookOf(
  edition: Edition,
  skill: Skill,
  view: View<PioneersShared, PioneersOwn>,
  random: Random,
): Outlook {
  const { seat, shared, own } = view;
  const { dice, ways } = edition;
  const odds = shared.tiles.map(({ terrain, token }) =>
    terrain === "fallow" || token === dice.robber ? 0 : (ways[token] ?? 0) / dice.sides ** dice.count,
  );
  const income = incomeOf({ edition, shared, odds }, seat);
  const wants = demandOf(edition);
  for (const resource of RESOURCES)
    wants[resource] *= 1 + skill.variety * (1 / (1 + (4 * income[resource]) / FAIR_CORNER) - 0.6);
  return { seat, shared, own, edition, skill, random, odds, income, wants };
}

/** What a corner's hexes would bring, where 1 is a fair corner. */
export function yieldAt({ edition, shared, odds, wants, skill }: Outlook, corner: number): number {
  const seen = handOf();
  let worth = 0;
  for (const hex of at(edition.geometry.spots, corner).hexes) {
    const { terrain } = at(shared.tiles, hex);
    if (terrain === "fallow") continue;
    worth +=
      at(odds, hex) *
      wants[terrain] *
      (1 - 0.2 * skill.variety * seen[terrain]++) *
      (hex === shared.robber ? 0.7 : 1);
  }
  return worth / FAIR_CORNER;
}

/** What a harbour on this corner would save, on the same scale. */
export function harbourAt({ edition, shared, own, income }: Outlook, corner: number): number {
  const harbour = shared.harbours.find(({ edge }) =>
    at(edition.geometry.spots, edge).corners.includes(corner),
  );
  if (!harbour) return 0;
  const saved = RESOURCES.filter((each) => harbour.resource === "any" || harbour.resource === each)
    .map((each) => income[each] * Math.max(0, own.rates[each] / harbour.rate - 1))
    .reduce((sum, cards) => sum + cards, 0);
  return (HARBOUR_SHARE * saved) / FAIR_CORNER;
}

export function blurred({ skill, random }: Outlook, worth: number): number {
  return worth * (1 + skill.noise * (2 * random() - 1));
}

/** The caller knows that there is an item. */
export function bestOf<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
  const worths = items.map(worthOf);
  return at(items, worths.indexOf(Math.max(...worths)));
}

export function isNearWinning({ shared, edition }: Outlook, seat: number): boolean {
  const { points, cards } = at(shared.players, seat);
  return points + Math.min(cards, 2) / 2 >= edition.choices.pointsToWin - 2;
}

/** What one hex pays this seat, in cards a roll. */
export function hexIncome({ edition, shared, odds, seat }: Outlook, hex: number): number {
  return at(edition.geometry.hexes, hex).corners.reduce((sum, corner) => {
    const building = shared.spots[corner];
    return building?.seat === seat ? sum + at(odds, hex) * at(edition.pieces, building.piece).yields : sum;
  }, 0);
}
