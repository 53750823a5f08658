import type { Cell } from "./geometry.ts";
import type { Hand, Resource } from "./hand.ts";

/** The desert is `fallow`, as Skit has always called it. */
export type Terrain = Resource | "fallow";

export interface Tile {
  terrain: Terrain;
  /** 0 is no token. */
  token: number;
}

export interface Harbour {
  /** A coastal edge. A building on either end of it has the harbour. */
  edge: number;
  resource: Resource | "any";
  rate: number;
}

/** The map as it is dealt. */
export interface Island {
  /** By hex. `geometryOf(cells)` numbers the spots. */
  cells: Cell[];
  tiles: Tile[];
  harbours: Harbour[];
  /** On an island with no desert, the robber starts off the board. */
  robber: number | null;
}

export const EDGE_LOOKS = ["road", "highway", "bridge", "wall"] as const;
export const VERTEX_LOOKS = ["house", "city", "castle", "tower", "mill"] as const;
export type PieceLook = (typeof EDGE_LOOKS | typeof VERTEX_LOOKS)[number];

// prettier-ignore
export const CARD_LOOKS = ["knight", "star", "road", "harvest", "purse", "swap", "dice", "storm", "scroll"] as const;
export type CardLook = (typeof CARD_LOOKS)[number];

export interface Piece {
  id: string;
  name: string;
  description: string;
  look: PieceLook;
  position: "vertex" | "edge";
  cost: Hand;
  /** For each player. */
  count: number;
  points: number;
  /** Cards from each hex that pays. Only a piece on a corner collects. */
  yields: number;
  /** The piece that it replaces. */
  upgrades: number | null;
}

export interface Card {
  id: string;
  name: string;
  description: string;
  look: CardLook;
  /** In this table's deck. */
  count: number;
  /** A card that is not, such as a victory point, stays in the hand. */
  playable: boolean;
}

export interface Award {
  name: string;
  minimum: number;
  points: number;
}

export interface Dice {
  count: number;
  sides: number;
  /** A deck of every throw takes the place of the dice. */
  balanced: boolean;
  /** The total that calls the robber. */
  robber: number;
}

/** In lower case unless they are proper names, as they stand in the middle of a sentence. */
export type Names = Record<Terrain | "robber" | "harbour" | "knight", string>;

/** The settings that a host may choose for a table. */
export interface Choices {
  map: "beginner" | "random";
  tokens: "even" | "random";
  harbours: "fixed" | "rotated" | "shuffled";
  pointsToWin: number;
  discardLimit: number;
  friendlyRobber: boolean;
  balancedDice: boolean;
}

/** Each choice that is left out is as the design says. */
export interface PioneersOptions extends Partial<Choices> {
  /** Picks the map. */
  seed: number;
  names: "classic" | "silicon";
}

/** A design as it is set up for one table. Everyone may see all of it. Pieces and cards are numbered as they are here. */
export interface PioneersBox {
  choices: Choices;
  island: Island;
  names: Names;
  pieces: Piece[];
  cards: Card[];
  cardCost: Hand;
  /** The bank's stock of each resource at the start. */
  bankStock: number;
  bankRate: number;
  /** Whether players may trade with each other. */
  offers: boolean;
  dice: Dice;
  longestRoad: Award;
  largestArmy: Award;
  /** A friendly robber spares players who show at most this many points. */
  sparedPoints: number;
  /** What each player places at the start, and how many times. */
  setUp: { building: number; road: number; rounds: number };
  specialBuilding: boolean;
  /** The game ends when nobody has built or bought for this many rounds. */
  idleRounds: number;
  /** The numbers of players that the island has room for. */
  seatCounts: number[];
}

export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const POINTS_TO_WIN = { min: 1, max: 200 };
export const DISCARD_LIMIT = { min: 1, max: 200 };

/** How many of the possible throws give each total, by total. */
export function waysToRoll({ count, sides }: Pick<Dice, "count" | "sides">): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + sides }, (_, total) =>
      before.slice(Math.max(0, total - sides), total).reduce((sum, each) => sum + each, 0),
    );
  }
  return ways;
}
