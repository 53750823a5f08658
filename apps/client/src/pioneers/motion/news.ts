import type { PioneersShared, Transfer } from "@wardroom/games/pioneers";

/** Each `key` is the number of the move that brought it. */
export interface Delivery {
  key: number;
  transfers: Transfer[];
}

export interface Played {
  key: number;
  seat: number;
  card: number;
}

/** What a move gives the page to show. */
export interface Happening {
  rolled: boolean;
  paying: { key: number; hexes: number[] } | undefined;
  delivery: Delivery | undefined;
  played: Played | undefined;
}

/** Nothing has happened unless the game has moved on: a rollback takes it the other way. */
export function happeningBetween(before: PioneersShared, after: PioneersShared): Happening | undefined {
  const { number: key, transfers, played } = after.latest;
  if (key <= before.latest.number) return undefined;
  const hexes = [...new Set(transfers.flatMap(({ hex }) => hex ?? []))];
  const rolled = (after.roll?.number ?? 0) > (before.roll?.number ?? 0);
  // The island shows that the robber kept this one from paying.
  const total = after.roll?.faces.reduce((sum, face) => sum + face);
  if (rolled && after.robber !== null && after.tiles[after.robber]?.token === total) hexes.push(after.robber);
  return {
    rolled,
    paying: hexes.length > 0 ? { key, hexes } : undefined,
    delivery: transfers.length > 0 ? { key, transfers } : undefined,
    played: played === null ? undefined : { key, seat: after.turn, card: played },
  };
}
