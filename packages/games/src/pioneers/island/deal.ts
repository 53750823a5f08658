import { type Random, randomFrom, shuffled } from "../../random.ts";
import type { Choices, Island, Tile } from "../box.ts";
import type { Edition } from "../edition.ts";
import { at } from "../geometry.ts";
import { placeHarbours } from "./harbours.ts";
import { layTokens } from "./tokens.ts";

const BEGINNER_SEED = 1;

function dealTiles({ plan, geometry, ways }: Edition, order: Choices["tokens"], random: Random): Tile[] {
  const terrains = shuffled(plan.terrains, random);
  const tiles = plan.hexes.map(({ terrain, token }) => ({
    terrain: terrain ?? terrains.pop() ?? "fallow",
    token: token ?? 0,
  }));
  const bare = [...tiles.keys()].filter(
    (hex) => at(tiles, hex).terrain !== "fallow" && !at(tiles, hex).token,
  );
  layTokens({ plan, geometry, tiles, bare, ways, random }, order);
  return tiles;
}

/** The same seed deals the same island, so that the game is played on the map that the host saw. */
export function dealIsland(edition: Edition, seed: number): Island {
  const { plan, geometry, choices } = edition;
  const random = randomFrom(seed);
  const tiles =
    choices.map === "random"
      ? dealTiles(edition, choices.tokens, random)
      : (plan.beginner?.slice() ?? dealTiles(edition, "even", randomFrom(BEGINNER_SEED)));
  const desert = tiles.findIndex(({ terrain }) => terrain === "fallow");
  return {
    cells: plan.hexes.map(({ q, r }) => ({ q, r })),
    tiles,
    harbours: placeHarbours(plan.harbours, geometry, choices.harbours, random),
    robber: desert < 0 ? null : desert,
  };
}
