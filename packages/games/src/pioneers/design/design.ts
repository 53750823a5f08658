import type { Script } from "@wardroom/skit";
import type { Card, Choices, Harbour, PioneersBox, Terrain, Tile } from "../box.ts";
import type { Cell } from "../geometry.ts";

export type Hook = "turn-start" | "turn-end" | "roll" | "build";

/** What every function may take, by name. The build hook may also take `structure`. */
export const COMMON_PARAMETERS = ["game", "board", "players", "player", "dice_value"] as const;
export const HOOK_PARAMETERS: readonly string[] = [...COMMON_PARAMETERS, "structure"];

/** A hex as the design drew it. What is `null` is dealt. */
export interface DrawnHex extends Cell {
  terrain: Terrain | null;
  token: number | null;
}

/** An island before it is dealt, with exactly the hexes, tokens and harbours that it needs. */
export interface Plan {
  hexes: DrawnHex[];
  terrains: Terrain[];
  tokens: number[];
  /** Whether the island is a hexagon that takes the design's tokens just as they are listed. */
  spiral: boolean;
  keepApart: number[];
  harbours: Omit<Harbour, "edge">[];
  /** By hex, if the beginner map is made of just these parts. */
  beginner: Tile[] | null;
}

export interface CardDesign extends Card {
  /** How many more the deck has in a large game. */
  extra: number;
  draw: Script | null;
  play: Script | null;
}

/** A design that has been checked, with nothing left out. It is plain JSON. */
export interface Design extends Omit<PioneersBox, "island" | "cards" | "specialBuilding"> {
  choices: Choices;
  seats: number;
  plan: Plan;
  large: { from: number; plan: Plan; specialBuilding: boolean; extraStock: number };
  cards: CardDesign[];
  hooks: Record<Hook, Script | null>;
}
