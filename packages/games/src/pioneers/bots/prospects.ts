import { clamp } from "@wardroom/physics";
import { at } from "../geometry.ts";
import { RESOURCES, sizeOf } from "../hand.ts";
import { hexIncome, type Outlook } from "./outlook.ts";
import { networkOf, sitesFrom, siteWorth } from "./routes.ts";

/**
 * What each thing adds to the log of a seat's odds of winning, at the start and near the end. They are rounded from a
 * logistic regression on the winners of 1,000 games between bots.
 */
const WEIGHTS = {
  points: [0.5, 0.93],
  /** Cards a roll; the same with each resource's root taken, which favours a mix; and in what the bank would give. */
  income: [0.3, 0.15],
  variety: [1.8, 0.3],
  tradedIncome: [2, 1.3],
  robbedIncome: [-0.9, -0.6],
  resources: [0.09, 0.12],
  cards: [0.55, 0.55],
  knights: [0.1, 0.05],
  roadLength: [0, 0.12],
  sites: [0.6, 0.4],
  /** Its points may be lost again. */
  longestRoad: [-1, -0.7],
} as const;

/** From 0 after set-up, to 1 when someone is a point short. */
export function progressOf({ shared, edition }: Outlook): number {
  const most = Math.max(...shared.players.map(({ points }) => points));
  return clamp((most - 2) / Math.max(1, edition.choices.pointsToWin - 3), 0, 1);
}

function measuresOf(outlook: Outlook): Record<keyof typeof WEIGHTS, number> {
  const { edition, shared, own, seat, income } = outlook;
  const { points, knights, roadLength } = at(shared.players, seat);
  const [site = 0, nextSite = 0] = sitesFrom(outlook, networkOf(outlook))
    .map(({ corner, roads }) => (0.5 + siteWorth(outlook, corner)) / (1 + roads.length))
    .sort((a, b) => b - a);
  return {
    points: points + own.hiddenPoints,
    income: sizeOf(income),
    variety: RESOURCES.reduce((sum, each) => sum + Math.sqrt(income[each]), 0),
    tradedIncome: RESOURCES.reduce((sum, each) => sum + income[each] / own.rates[each], 0),
    robbedIncome: shared.robber === null ? 0 : hexIncome(outlook, shared.robber),
    resources: sizeOf(own.hand),
    cards: [...own.cards, ...own.newCards].filter((card) => at(edition.cards, card).playable).length,
    knights,
    roadLength,
    sites: site + nextSite / 2,
    longestRoad: Number(shared.longestRoad === seat),
  };
}

/** The log of a seat's odds of winning, give or take what is the same for every seat. */
export function prospectsOf(outlook: Outlook, progress: number): number {
  const measures = measuresOf(outlook);
  return (Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[]).reduce((sum, name) => {
    const [early, late] = WEIGHTS[name];
    return sum + measures[name] * (early + (late - early) * progress);
  }, 0);
}
