import { counted, withArticle } from "../phrases.ts";
import type { Setup } from "../rules.ts";
import { type Piece, type PioneersBox, type PioneersOptions, waysToRoll } from "./box.ts";
import { inSilicon } from "./design/built-in.ts";
import type { CardDesign, Design, Plan } from "./design/design.ts";
import { at, type Geometry, geometryOf } from "./geometry.ts";
import { dealIsland } from "./island/deal.ts";

/** A design, with one table's number of players and options. The rules take every number and name from here. */
export interface Edition extends Omit<PioneersBox, "island" | "cards">, Pick<Design, "hooks"> {
  seats: number;
  plan: Plan;
  geometry: Geometry;
  cards: CardDesign[];
  /** By total: in how many ways the dice roll it. */
  ways: number[];
}

/** A simulation sets the same island up for every game. */
const geometries = new WeakMap<Plan, Geometry>();

export function editionOf({ seats, options }: Setup<PioneersOptions>, given: Design): Edition {
  const { large, ...design } = options.names === "silicon" ? inSilicon(given) : given;
  const isLarge = seats >= large.from;
  const plan = isLarge ? large.plan : design.plan;
  const geometry = geometries.get(plan) ?? geometryOf(plan.hexes);
  geometries.set(plan, geometry);
  const choices = {
    map: options.map ?? design.choices.map,
    tokens: options.tokens ?? design.choices.tokens,
    harbours: options.harbours ?? design.choices.harbours,
    pointsToWin: options.pointsToWin ?? design.choices.pointsToWin,
    discardLimit: options.discardLimit ?? design.choices.discardLimit,
    friendlyRobber: options.friendlyRobber ?? design.choices.friendlyRobber,
    balancedDice: options.balancedDice ?? design.choices.balancedDice,
  };
  const { dice, cards, bankStock } = design;
  // Were the spread to come first, V8 would give each edition a shape of its own, which slows every rule.
  return {
    geometry,
    ...design,
    seats,
    plan,
    choices,
    dice: { ...dice, balanced: choices.balancedDice },
    ways: waysToRoll(dice),
    cards: cards.map((card) => (isLarge ? { ...card, count: card.count + card.extra } : card)),
    bankStock: bankStock + (isLarge ? large.extraStock : 0),
    specialBuilding: isLarge && large.specialBuilding,
  };
}

function describe({ position, points, yields, upgrades }: Piece, pieces: readonly Piece[]): string {
  const fresh =
    position === "edge"
      ? "Extends your network along an edge."
      : "Stands on a corner that you have reached, next to no other building.";
  return [
    upgrades === null ? fresh : `Replaces ${withArticle(at(pieces, upgrades).name)} of yours.`,
    ...(points > 0 ? [`Worth ${counted(points, "point")}.`] : []),
    ...(yields > 0 ? [`Collects ${counted(yields, "card")} from each hex that pays.`] : []),
  ].join(" ");
}

export function boxOf(edition: Edition, seed: number): PioneersBox {
  const { choices, names, cardCost, bankStock, bankRate, offers, dice, longestRoad, largestArmy } = edition;
  const { pieces, cards, sparedPoints, setUp, specialBuilding, idleRounds, seatCounts } = edition;
  return {
    ...{ choices, names, cardCost, bankStock, bankRate, offers, dice, longestRoad, largestArmy },
    ...{ sparedPoints, setUp, specialBuilding, idleRounds, seatCounts },
    island: dealIsland(edition, seed),
    pieces: pieces.map((piece) => ({ ...piece, description: piece.description || describe(piece, pieces) })),
    cards: cards.map(({ id, name, description, look, count, playable }) => {
      return { id, name, description, look, count, playable };
    }),
  };
}
