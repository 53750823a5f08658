import { shipOf, STRUCK } from "@wardroom/physics";
import type { HitState } from "@wardroom/rooms/protocol";
import type { NewsListener } from "../net/news.ts";

/** The range seats one crew. Every other ship on it is a target. */
const CREW = 0;

/** What the crew have done on the practice range since this page joined them. Practice has no stored result. */
export class RangeTally implements NewsListener {
  hits = 0;
  targetsDown = 0;
  pickups = 0;
  wrecks = 0;

  onHit({ seat, struck }: Readonly<HitState>): void {
    if (shipOf(seat) === CREW && STRUCK[struck] !== "missile") this.hits++;
  }

  onLoss(ship: number): void {
    if (ship === CREW) this.wrecks++;
    else this.targetsDown++;
  }

  onPickup(_pickup: number, ship: number): void {
    if (ship === CREW) this.pickups++;
  }
}
