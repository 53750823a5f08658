import { nth, type Pose } from "@wardroom/physics";

/** A viewer needs this long to make sense of a shot before the next cut. */
export const SHORTEST_SHOT_MS = 5000;
const MEMORY_MS = 3000;
/** A ship with an enemy this near is as interesting as one that has just landed a hit. */
const CLOSE_M = 100;
/** Another ship must be this many times as interesting to be worth a cut. */
const WORTH_A_CUT = 1.5;

/** Decides which ship is worth watching, and against whom. */
export class Director {
  /** Recent hits, by the ship that made them and then the one that took them. */
  private readonly hits: Float64Array;
  private shotMs = Infinity;

  constructor(
    private readonly poses: readonly Pose[],
    private readonly ships: ArrayLike<{ readonly hull: number }>,
  ) {
    this.hits = new Float64Array(poses.length ** 2);
  }

  noteHit(by: number, on: number): void {
    const at = by * this.poses.length + on;
    this.hits[at] = nth(this.hits, at) + 1;
  }

  /** The ship to watch in this frame, having watched `subject` in the last. */
  choose(subject: number, elapsedMs: number): number {
    const { hits } = this;
    const kept = Math.exp(-elapsedMs / MEMORY_MS);
    for (let at = 0; at < hits.length; at++) hits[at] = nth(hits, at) * kept;
    this.shotMs += elapsedMs;
    if (this.shotMs < SHORTEST_SHOT_MS) return subject;

    let best = subject;
    let most = WORTH_A_CUT * this.interestIn(subject);
    for (let ship = 0; ship < this.poses.length; ship++) {
      const interest = this.interestIn(ship);
      if (interest <= most) continue;
      best = ship;
      most = interest;
    }
    if (best !== subject) this.shotMs = 0;
    return best;
  }

  /** The `last` one is preferred, so that the camera does not waver between two. */
  rivalOf(subject: number, last?: number): number | undefined {
    let rival: number | undefined;
    let most = 0;
    for (let ship = 0; ship < this.poses.length; ship++) {
      if (ship === subject || nth(this.ships, ship).hull === 0) continue;
      const tension = this.tension(subject, ship) * (ship === last ? WORTH_A_CUT : 1);
      if (tension <= most) continue;
      rival = ship;
      most = tension;
    }
    return rival;
  }

  private interestIn(ship: number): number {
    const rival = nth(this.ships, ship).hull > 0 ? this.rivalOf(ship) : undefined;
    return rival === undefined ? 0 : this.tension(ship, rival);
  }

  /** The attacker's side of a fight is the better one to see it from. */
  private tension(ship: number, enemy: number): number {
    const { hits, poses } = this;
    const distanceM = nth(poses, ship).position.distanceTo(nth(poses, enemy).position);
    const dealt = nth(hits, ship * poses.length + enemy);
    const taken = nth(hits, enemy * poses.length + ship);
    return dealt + taken / 2 + CLOSE_M / Math.max(CLOSE_M / 2, distanceM);
  }
}
