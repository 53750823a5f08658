import { shipOf, stationOf, Tally } from "@wardroom/physics";
import type { Score } from "../protocol/arena-messages.ts";
import type { SeatState } from "../protocol/room.ts";

/** Everyone who has sailed in one match, and what they have done. A bot is known by its seat. */
export class Logbook {
  private readonly entries = new Map<string | number, Score>();

  /** A bot that only kept a seat warm is left out. */
  scores(seats: readonly SeatState[]): Score[] {
    return Array.from(this.entries)
      .filter(([key, { shots }]) => typeof key === "string" || shots > 0 || seats[key]?.holder === "bot")
      .map(([, score]) => score);
  }

  shipOf(userId: string): number | undefined {
    return this.entries.get(userId)?.ship;
  }

  /** By a person's id, or a bot's seat. */
  tallyOf(key: string | number): Tally | undefined {
    return this.entries.get(key);
  }

  /** Signs a seat's holder on, and returns the tally that goes with them. */
  signOn(seat: number, { userId, name }: SeatState): Tally {
    const key = userId || seat;
    const score =
      this.entries.get(key) ?? Object.assign(new Tally(), { userId, name, ship: shipOf(seat), stations: [] });
    this.entries.set(key, score);
    return Object.assign(score, { name, stations: [...new Set([...score.stations, stationOf(seat)])] });
  }
}
