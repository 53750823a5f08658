import { nth, type Pose, PoseLog } from "@wardroom/physics";
import { type ArenaState, readPose, writePose } from "../protocol/arena.ts";

/**
 * The match's history as the pages have it: only the ticks that were sent, with their numbers rounded for the wire.
 * So the server judges a shot against exactly what the gunner's page interpolated. The newest tick is there too,
 * for the bots, until the next one replaces it.
 */
export class SentHistory extends PoseLog {
  private unsent = false;

  override record(timeMs: number, ships: readonly Pose[]): void {
    if (this.unsent) this.retract();
    super.record(timeMs, ships);
    this.unsent = true;
  }

  /** Puts the newest tick in the state, and keeps it. */
  send(shown: ArenaState["ships"]): void {
    if (!this.unsent) return;
    this.unsent = false;
    this.newest.forEach((pose, ship) => readPose(writePose(pose, nth(shown, ship)), pose));
  }
}
