import type { Rewind } from "@colyseus/core";
import { type History, nth, type Pose, TICK_MS } from "@wardroom/physics";
import { type ArenaState, newPoseFields, POSE_FIELDS, readPose, writePose } from "../protocol/arena.ts";

const fields = newPoseFields();

/**
 * The match's history, kept by Colyseus's rewind. Poses pass through the state on their way in, so the server
 * judges a shot against the very numbers, rounded for the wire, that the gunner's page interpolated.
 */
export class RewoundHistory implements History {
  constructor(
    private readonly rewind: Rewind,
    private readonly ships: ArenaState["ships"],
  ) {
    rewind.attachAll(ships, { fields: POSE_FIELDS });
  }

  record(timeMs: number, poses: readonly Pose[]): void {
    poses.forEach((pose, ship) => writePose(pose, nth(this.ships, ship)));
    this.rewind.record(timeMs, TICK_MS);
  }

  poseAt(ship: number, timeMs: number, out: Pose): Pose {
    const state = nth(this.ships, ship);
    const current = timeMs >= this.rewind.lastRecordedAt;
    return readPose(current ? state : this.rewind.at(timeMs).read(state, POSE_FIELDS, fields), out);
  }
}
