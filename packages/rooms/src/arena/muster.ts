import { type Match, shipOf, stationOf } from "@wardroom/physics";
import type { Unrated } from "../protocol/records.ts";
import type { RoomState } from "../protocol/room.ts";
import type { SeatRecord } from "../record.ts";

/** Who began a match, and whether it can still be rated. */
export class Muster {
  readonly startedAtMs = Date.now();
  /** The first reason, which nothing undoes. */
  unrated: Unrated | null;
  /** By seat, as the match began. */
  readonly lineUp: readonly SeatRecord[];

  constructor(
    private readonly match: Match,
    seats: readonly SeatRecord[],
    private readonly people: RoomState["people"],
    flaw: Unrated | null,
  ) {
    this.lineUp = seats;
    this.unrated = flaw ?? (seats.some((holder, seat) => this.isBots(holder, seat)) ? "bots" : null);
  }

  /** What happens aboard a wreck changes nothing, and a crew may change stations. */
  follow(seats: readonly SeatRecord[]): void {
    if (this.unrated || this.match.outcome) return;
    seats.forEach((holder, seat) => {
      if (this.match.ships[shipOf(seat)]?.loss) return;
      if (this.isBots(holder, seat)) this.unrated ??= "bots";
      else if (holder.userId && !this.lineUp.some(({ userId }) => userId === holder.userId))
        this.unrated ??= "seats";
    });
  }

  /** A bot also flies a ship that has no pilot, and covers for anyone who has no connection. */
  private isBots({ holder, userId }: SeatRecord, seat: number): boolean {
    if (holder === "nobody") return stationOf(seat) === "pilot";
    return holder === "bot" || !this.people.has(userId);
  }
}
