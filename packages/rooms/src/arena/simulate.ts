import { standardCatalogue } from "@wardroom/games/arena";
import {
  botMatch,
  type Catalogue,
  type Level,
  MAX_SHIPS,
  mergeCatalogues,
  MIN_SHIPS,
  type Named,
  playOut,
  SEATS_PER_SHIP,
  STANDARD_CLOSE_AFTER_SECONDS,
  STANDARD_HULL,
} from "@wardroom/physics";
import type { SimulatedGame } from "../game.ts";
import { ANY_ARENA } from "../protocol/arena-messages.ts";
import { Refusal } from "../refusal.ts";
import { lineUp, type Picks } from "./line-up.ts";

const NOTHING: Catalogue = { ships: [], weapons: [], arenas: [] };
const TERMS = { hull: STANDARD_HULL, closeAfterSeconds: STANDARD_CLOSE_AFTER_SECONDS, practice: false };

/** The seed draws the arena and the ships. A design's arenas take turns, and its ships and weapons go to the first crew. */
export function simulate(seed: number, levels: readonly Level[], design: object = NOTHING): SimulatedGame {
  if (levels.length < MIN_SHIPS || levels.length > MAX_SHIPS) {
    throw new Refusal("invalid", `arena needs ${MIN_SHIPS} to ${MAX_SHIPS} bots, not ${levels.length}.`);
  }
  const own = design as Catalogue;
  const inTurn = (items: readonly Named[]): string | undefined => items[Math.abs(seed) % items.length]?.key;
  const keys = own.weapons.map(({ key }) => key);
  const rival = own.ships.length > 0 ? inTurn(standardCatalogue().ships) : undefined;
  const picks = levels.map((_, ship): Picks =>
    ship === 0 ? { model: inTurn(own.ships), weapons: { upper: keys, lower: keys } } : { model: rival },
  );
  const terms = { ...TERMS, arena: inTurn(own.arenas) ?? ANY_ARENA };
  const setup = lineUp(mergeCatalogues([standardCatalogue(), own]), terms, picks, seed);
  const { outcome, ships, tick } = playOut(botMatch(setup, levels));
  const seconds = Math.round(outcome?.seconds ?? 0);
  return {
    finished: outcome !== undefined,
    actions: tick * ships.length * SEATS_PER_SHIP,
    winners: outcome?.winner === undefined ? [] : [outcome.winner],
    scores: ships.map(({ damageDealt }) => damageDealt),
    tallies: {
      gunfireWithinThreeMinutes: Number(outcome?.cause === "gunfire" && seconds <= 180),
      gameSeconds: seconds,
    },
    course: { turns: seconds, order: [...ships.keys()] },
  };
}
