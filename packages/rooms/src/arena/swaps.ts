import { shipOf } from "@wardroom/physics";
import type { ArenaState } from "../protocol/arena.ts";
import { Refusal } from "../refusal.ts";
import type { Seats } from "../seats.ts";

/** Crew mates' offers to change places. Each is between two people, so it lapses when either leaves the ship. */
export class Swaps {
  private readonly offers = new Map<string, string>();

  constructor(
    private readonly seats: Seats,
    private readonly shown: ArenaState["swaps"],
  ) {}

  /** Only someone who is there to answer has to agree. */
  ask(own: number, wanted: number): void {
    const { seats, offers } = this;
    const [asker, other] = [seats.at(own), seats.at(wanted)];
    if (shipOf(own) !== shipOf(wanted))
      throw new Refusal("forbidden", "You can only swap within your own ship.");
    offers.delete(asker.userId);
    if (own === wanted) return;
    if (other.holder === "person" && !other.away && offers.get(other.userId) !== asker.userId) {
      offers.set(asker.userId, other.userId);
      return;
    }
    offers.delete(other.userId);
    seats.swap(own, wanted);
  }

  follow(): void {
    const standing = new Map<string, number>();
    for (const [askerId, otherId] of this.offers) {
      const [[from], [to]] = [this.seats.heldBy(askerId), this.seats.heldBy(otherId)];
      if (from !== undefined && to !== undefined && shipOf(from) === shipOf(to))
        standing.set(String(from), to);
      else this.offers.delete(askerId);
    }
    for (const from of [...this.shown.keys()]) if (!standing.has(from)) this.shown.delete(from);
    for (const [from, to] of standing) this.shown.set(from, to);
  }
}
