import type { Game } from "./game.ts";
import type { User } from "./protocol/room.ts";
import { EMPTY_SEAT, type SeatRecord } from "./record.ts";
import { Refusal } from "./refusal.ts";
import type { Services } from "./services.ts";

/** No game has more. */
const MOST_SEATS = 16;

export function seatFor({ id, name }: User): SeatRecord {
  return { ...EMPTY_SEAT, holder: "person", userId: id, name };
}

export async function usualSeats(game: Game, services: Services): Promise<number> {
  return (await game.parseSetup({}, services)).seats;
}

/** The game's usual number of seats, or the fewest more that hold these people, or else the most that it has. */
export async function seatsFor(game: Game, people: number, services: Services): Promise<number> {
  let best = await usualSeats(game, services);
  for (let seats = best + 1; best < people && seats <= MOST_SEATS; seats++) {
    try {
      await game.parseSetup({ seats }, services);
      best = seats;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return best;
}
