import type { Random } from "../random.ts";

export const RESOURCES = ["lumber", "brick", "wool", "grain", "ore"] as const;
export type Resource = (typeof RESOURCES)[number];

/** Some resource cards: a player's, the bank's, a cost, or one side of a trade. */
export type Hand = Record<Resource, number>;

// These run in every simulated move, and spelling the five out is several times faster than a loop over names.

export function handOf({ lumber = 0, brick = 0, wool = 0, grain = 0, ore = 0 }: Partial<Hand> = {}): Hand {
  return { lumber, brick, wool, grain, ore };
}

export function handOfEach(count: number): Hand {
  return { lumber: count, brick: count, wool: count, grain: count, ore: count };
}

export function copyOfHand({ lumber, brick, wool, grain, ore }: Hand): Hand {
  return { lumber, brick, wool, grain, ore };
}

export function sizeOf({ lumber, brick, wool, grain, ore }: Hand): number {
  return lumber + brick + wool + grain + ore;
}

/** `hand[resource]`, for hot loops: V8 is slow to look up a key that changes from call to call. */
export function countOf(hand: Hand, resource: Resource): number {
  switch (resource) {
    case "lumber":
      return hand.lumber;
    case "brick":
      return hand.brick;
    case "wool":
      return hand.wool;
    case "grain":
      return hand.grain;
    case "ore":
      return hand.ore;
  }
}

export function addTo(hand: Hand, resource: Resource, count: number): void {
  if (resource === "lumber") hand.lumber += count;
  else if (resource === "brick") hand.brick += count;
  else if (resource === "wool") hand.wool += count;
  else if (resource === "grain") hand.grain += count;
  else hand.ore += count;
}

export function covers(hand: Hand, cost: Hand): boolean {
  return (
    hand.lumber >= cost.lumber &&
    hand.brick >= cost.brick &&
    hand.wool >= cost.wool &&
    hand.grain >= cost.grain &&
    hand.ore >= cost.ore
  );
}

export function only(resource: Resource, count: number): Hand {
  return {
    lumber: resource === "lumber" ? count : 0,
    brick: resource === "brick" ? count : 0,
    wool: resource === "wool" ? count : 0,
    grain: resource === "grain" ? count : 0,
    ore: resource === "ore" ? count : 0,
  };
}

/** The resource of each card, in order. */
export function cardsOf(hand: Hand): Resource[] {
  return RESOURCES.flatMap((resource) => Array<Resource>(hand[resource]).fill(resource));
}

/** The caller knows that there is a card. */
export function anyCardOf(hand: Hand, random: Random): Resource {
  let place = random() * sizeOf(hand);
  return RESOURCES.find((resource) => (place -= hand[resource]) < 0) as Resource;
}
