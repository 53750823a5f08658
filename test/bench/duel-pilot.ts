import { bearingOf, clamp, HANDS_OFF, toHull } from "@wardroom/physics";
import { Vec3 } from "cannon-es";

/** No engine changes a velocity by this much between two patches. */
const JOLT_MPS = 3;
const TOUCHING_M = 6;
/** A collision's corrections fall within this long of it. */
const CONTACT_MS = 1000;
const LONGEST_QUEUE = 2;

/** Notes, patch by patch, how far the prediction was out, when ships met, and how many inputs the server held. */
export class DuelPilot {
  measuring = false;
  patches = [];

  /** With a `quarry`, it rams that ship again and again. */
  constructor(link, ship, quarry) {
    Object.assign(this, { link, ship, quarry });
    const { ships } = link.room.state;
    const radiusOf = (index) => link.setup.ships[index].spec.radiusM;
    const before = new Vec3();
    link.helm.onCorrection = (metres) => {
      const { vx, vy, vz, slack } = ships[ship];
      const velocity = new Vec3(vx, vy, vz);
      const gapTo = (other, index) =>
        new Vec3().copy(ships[ship]).distanceTo(other) - radiusOf(ship) - radiusOf(index);
      const near = ships.some((other, index) => index !== ship && gapTo(other, index) < TOUCHING_M);
      const jolted = near && velocity.distanceTo(before) > JOLT_MPS;
      before.copy(velocity);
      const atMs = link.clock.lastServerTime();
      if (this.measuring)
        this.patches.push({ atMs, metres, near, jolted, slack, speedMps: velocity.length() });
    };
  }

  controls() {
    const pose = this.link.poses[this.ship];
    return this.quarry === undefined ? this.weave(pose) : this.ram(pose, this.link.poses[this.quarry]);
  }

  /** At full thrust, rolling, and always turning back towards the middle of the arena. */
  weave(pose) {
    const beat = this.link.clock.shownMs / 1000 + 1.7 * this.ship;
    const home = bearingOf(toHull(pose, pose.position.negate(), new Vec3()), {});
    return {
      ...HANDS_OFF,
      thrust: 0.85 + 0.15 * Math.sin(0.9 * beat),
      pitch: clamp(home.pitch + 0.7 * Math.sin(1.3 * beat), -1, 1),
      yaw: clamp(home.yaw + 0.7 * Math.sin(0.7 * beat), -1, 1),
      roll: Math.sin(1.9 * beat),
    };
  }

  /** Thrusts along the change of velocity that would close on the quarry. */
  ram(pose, quarry) {
    const gap = quarry.position.vsub(pose.position);
    const closingMps = 20 + gap.normalize() / 3;
    const change = quarry.velocity.scale(0.5).addScaledVector(closingMps, gap).vsub(pose.velocity);
    const way = toHull(pose, change.unit(), new Vec3());
    const { pitch, yaw } = bearingOf(way, {});
    const thrust = Math.abs(way.z) > 0.6 ? -way.z : 0;
    return { ...HANDS_OFF, thrust, pitch: clamp(2 * pitch, -1, 1), yaw: clamp(2 * yaw, -1, 1), roll: 0.2 };
  }

  get contacts() {
    return this.patches.filter(({ jolted }, index) => jolted && !this.patches[index - 1]?.jolted).length;
  }

  corrections({ inContact }) {
    const near = this.patches.filter((patch) => patch.near);
    return this.patches
      .filter(({ atMs }) => near.some((other) => Math.abs(other.atMs - atMs) <= CONTACT_MS) === inContact)
      .map(({ metres }) => metres);
  }

  /** The longest that the server went on holding too many inputs, or flying without them. */
  get longestUnsettledMs() {
    let settledAtMs = this.patches[0].atMs;
    let longestMs = 0;
    for (const { atMs, slack } of this.patches) {
      longestMs = Math.max(longestMs, atMs - settledAtMs);
      if (slack >= 0 && slack <= LONGEST_QUEUE) settledAtMs = atMs;
    }
    return longestMs;
  }
}
