import { practiceCatalogue } from "@wardroom/games/arena";
import {
  anyOf,
  armed,
  type Catalogue,
  type MatchSetup,
  type Mount,
  nth,
  seededRandom,
  toughened,
  type Triple,
} from "@wardroom/physics";
import type { ArenaOptions } from "../protocol/arena-messages.ts";

/** The first stands still, in front of the learner. The second flies. */
export const TARGET_PLACES: readonly Triple[] = [
  [-45, 20, 60],
  [130, 30, -20],
];
const DAY_SECONDS = 86_400;

/** What a crew asked for, by key. A key that is left out, or that the room no longer has, is chosen for them. */
export interface Picks {
  model?: string;
  weapons?: Record<Mount, readonly string[]>;
}

type Terms = Pick<ArenaOptions, "arena" | "hull" | "closeAfterSeconds" | "practice">;

export function lineUp(
  catalogue: Catalogue,
  terms: Terms,
  picks: readonly Picks[],
  seed: number,
): MatchSetup {
  const { weapons, arenas } = catalogue;
  const { hull, practice } = terms;
  const random = seededRandom(seed + 2);
  const arena = arenas.find(({ key }) => key === terms.arena) ?? anyOf(random, arenas);
  const ships = picks.map(({ model, weapons: wanted }) => {
    const spec = catalogue.ships.find(({ key }) => key === model) ?? anyOf(random, catalogue.ships);
    return armed(toughened(spec, hull), weapons, wanted);
  });
  if (!practice) return { seed, arena, weapons, ships, practice, closeAfterSeconds: terms.closeAfterSeconds };

  const targets = TARGET_PLACES.map((at) => ({ ...armed(nth(practiceCatalogue().ships, 0), weapons), at }));
  return { seed, arena, weapons, ships: [...ships, ...targets], practice, closeAfterSeconds: DAY_SECONDS };
}
