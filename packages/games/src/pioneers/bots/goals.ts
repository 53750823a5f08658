import type { Piece } from "../box.ts";
import { at } from "../geometry.ts";
import { addTo, copyOfHand, countOf, type Hand, handOf, RESOURCES, sizeOf } from "../hand.ts";
import type { PioneersAction } from "../view.ts";
import { blurred, type Outlook, yieldAt } from "./outlook.ts";
import { networkOf, roadsToLength, sitesFrom, siteWorth } from "./routes.ts";

/** Worths are in points. */
const CARD_WORTH = 0.5;
const CARD_WORTH_IN_ARMY_RACE = 0.8;
const LONGEST_WAIT_ROLLS = 80;
/** What each card spent counts for, in rolls of waiting. */
const ROLLS_PER_CARD = 1.2;

/** Something worth saving for. */
export interface Goal {
  worth: number;
  cost: Hand;
  /** The first thing to buy on the way, and its own cost. */
  step: Extract<PioneersAction, { type: "build" | "buy" }>;
  stepCost: Hand;
  /** Whether that is the whole of it. */
  direct: boolean;
}

/** Income is worth most early on, and nothing at the end. */
function incomeWeight({ edition, shared, own, seat }: Outlook): number {
  const points = at(shared.players, seat).points + own.hiddenPoints;
  return 1.8 * Math.max(0, 1 - (points + 1) / edition.choices.pointsToWin);
}

function withRoads(
  outlook: Outlook,
  roads: readonly number[],
  worth: number,
  end?: { piece: number; spot: number },
): Goal | undefined {
  const { edition, shared, seat } = outlook;
  const { road } = edition.setUp;
  const step = roads[0] === undefined ? end : { piece: road, spot: roads[0] };
  if (
    !step ||
    roads.length > at(at(shared.players, seat).stock, road) ||
    (at(edition.pieces, step.piece).upgrades !== null && roads.length > 0)
  )
    return undefined;
  const cost = end ? copyOfHand(at(edition.pieces, end.piece).cost) : handOf();
  for (const each of RESOURCES)
    addTo(cost, each, countOf(at(edition.pieces, road).cost, each) * roads.length);
  return {
    worth,
    cost,
    step: { type: "build", piece: step.piece, spot: step.spot },
    stepCost: at(edition.pieces, step.piece).cost,
    direct: roads.length + Number(end !== undefined) === 1,
  };
}

/** Gaps mark what is out of reach: `flatMap` would close them, but V8's is slow. */
function pieceGoals(
  outlook: Outlook,
  { position, upgrades, points, yields }: Piece,
  piece: number,
): (Goal | undefined)[] {
  const { edition, shared, seat } = outlook;
  const weight = incomeWeight(outlook);
  if (upgrades !== null) {
    const base = at(edition.pieces, upgrades);
    return shared.spots.map((standing, spot) => {
      if (standing?.seat !== seat || standing.piece !== upgrades) return undefined;
      const more = position === "vertex" ? (yields - base.yields) * yieldAt(outlook, spot) : 0;
      return withRoads(outlook, [], points - base.points + weight * more, { piece, spot });
    });
  }
  if (position === "edge") {
    const edges =
      points > 0 ? networkOf(outlook).flatMap((corner) => at(edition.geometry.spots, corner).edges) : [];
    const spot = edges.find((edge) => !shared.spots[edge]);
    return spot === undefined ? [] : [withRoads(outlook, [], points, { piece, spot })];
  }
  return sitesFrom(outlook, networkOf(outlook)).map(({ corner, roads }) =>
    withRoads(outlook, roads, points + weight * yields * siteWorth(outlook, corner), { piece, spot: corner }),
  );
}

function roadRace(outlook: Outlook): Goal | undefined {
  const { edition, shared, seat, skill } = outlook;
  const { minimum, points } = edition.longestRoad;
  const own = at(shared.players, seat).roadLength;
  const rival = Math.max(...shared.players.map(({ roadLength }, other) => (other === seat ? 0 : roadLength)));
  const holds = shared.longestRoad === seat;
  const length = holds ? rival + 2 : Math.max(minimum, rival + 1);
  const most = skill.racesForAwards ? 3 : 1;
  if (length <= own || length > own + most + 1) return undefined;
  const roads = roadsToLength(outlook, length, most);
  // Early on it is soon lost again, and brings no income meanwhile.
  const lasting = 1 - incomeWeight(outlook) / 1.8;
  return roads && withRoads(outlook, roads, points * lasting * (holds ? 0.35 : 1.1));
}

function cardGoal({ edition, shared, seat, skill, own }: Outlook): Goal | undefined {
  if (shared.deckSize === 0) return undefined;
  const rival = Math.max(...shared.players.map(({ knights }, other) => (other === seat ? 0 : knights)));
  const knights =
    at(shared.players, seat).knights +
    own.cards.filter((card) => at(edition.cards, card).id === "knight").length;
  const racing =
    skill.racesForAwards &&
    knights >= Math.max(1, rival - 1) &&
    knights <= Math.max(edition.largestArmy.minimum - 1, rival + 1);
  const worth = racing ? CARD_WORTH_IN_ARMY_RACE : CARD_WORTH;
  return { worth, cost: edition.cardCost, step: { type: "buy" }, stepCost: edition.cardCost, direct: true };
}

export function goalsOf(outlook: Outlook): Goal[] {
  const { stock } = at(outlook.shared.players, outlook.seat);
  const builds = outlook.edition.pieces.map((kind, piece) =>
    stock[piece] ? pieceGoals(outlook, kind, piece) : [],
  );
  const goals: Goal[] = [];
  for (const group of [...builds, [roadRace(outlook), cardGoal(outlook)]]) {
    for (const goal of group)
      if (goal && goal.worth > 0) goals.push({ ...goal, worth: blurred(outlook, goal.worth) });
  }
  return goals;
}

/** Spare cards count for less than their rate, since they seldom come in whole sets. A lack counts in full. */
function tradeValue(spare: number, rate: number): number {
  return spare < 0 ? spare : Math.max(Math.floor(spare / rate), spare / (rate + 2));
}

/** How many rolls until a hand can pay, trading what it has too much of with the bank. */
function rollsUntil({ income, own }: Outlook, hand: Hand, cost: Hand): number {
  const { rates } = own;
  // A search spends a quarter of its time here, so the five are spelt out.
  const suffices = (rolls: number): boolean =>
    tradeValue(hand.lumber + income.lumber * rolls - cost.lumber, rates.lumber) +
      tradeValue(hand.brick + income.brick * rolls - cost.brick, rates.brick) +
      tradeValue(hand.wool + income.wool * rolls - cost.wool, rates.wool) +
      tradeValue(hand.grain + income.grain * rolls - cost.grain, rates.grain) +
      tradeValue(hand.ore + income.ore * rolls - cost.ore, rates.ore) >=
    0;
  if (suffices(0)) return 0;
  let [early, late] = [0, LONGEST_WAIT_ROLLS];
  while (late - early > 0.2) {
    const middle = (early + late) / 2;
    if (suffices(middle)) late = middle;
    else early = middle;
  }
  return late;
}

/** Worth for the time and the cards that it takes. */
export function appealOf(outlook: Outlook, { worth, cost }: Goal, hand: Hand): number {
  const traded = RESOURCES.reduce(
    (sum, each) => sum + Math.max(0, countOf(cost, each) - countOf(hand, each)),
    0,
  );
  return worth / (1 + rollsUntil(outlook, hand, cost) + ROLLS_PER_CARD * (sizeOf(cost) + traded / 2));
}

/** Best first. */
export function ranked(outlook: Outlook, goals: readonly Goal[]): Goal[] {
  return goals
    .map((goal) => ({ goal, appeal: appealOf(outlook, goal, outlook.own.hand) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ goal }) => goal);
}
