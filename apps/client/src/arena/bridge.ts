import { bearingOf, type Controls, leadPoint, muzzleOf, nth, shipOf, type Weapon } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Vector3 } from "three";
import { CameraRig } from "./camera/camera-rig.ts";
import { Held } from "./controls/held.ts";
import type { Action, Role } from "./controls/keys.ts";
import { Sight } from "./controls/sight.ts";
import { Stick } from "./controls/stick.ts";
import type { Hands, MatchLink } from "./net/match-link.ts";
import type { Aim, Trigger } from "./net/trigger.ts";

export const RAD_PER_PIXEL = 0.0022;
const KEY_AIM_RAD_PER_MS = 0.0012;
const DEFAULT_FOCUS_M = 300;
const NEAREST_FOCUS_M = 40;
/** The camera stays to watch a ship's end before it moves on. */
const LINGER_MS = 2500;

const muzzle = new Vec3();
const point = new Vec3();
const forward = new Vector3();
const toPoint = new Vector3();

/** The player's place in a match: what they press becomes inputs, and what they ride becomes the camera. */
export class Bridge implements Hands {
  readonly held = new Held();
  readonly rig = new CameraRig();
  readonly stick = new Stick();
  readonly sight = new Sight();
  readonly aimed: Aim = { yaw: 0, pitch: 0, fire: false, weapon: 0 };
  /** The ship that the camera rides. */
  followed = 0;
  /** The enemy nearest to a gunner's crosshair, and the point to aim at to hit it. */
  target: number | undefined;
  readonly lead = new Vec3();
  private elapsedMs = 0;
  private frameAtMs: number | undefined;

  constructor(readonly link: MatchLink) {}

  get role(): Role {
    if (this.link.helm) return "pilot";
    return this.link.trigger ? "gunner" : "spectator";
  }

  frame(nowMs: number): void {
    const { link } = this;
    const first = this.frameAtMs === undefined;
    this.elapsedMs = nowMs - (this.frameAtMs ?? nowMs);
    this.frameAtMs = nowMs;
    this.target = undefined;
    if (link.frame(nowMs, this) > 0 || link.seat === undefined) this.held.forgetTaps();
    this.held.look.x = this.held.look.y = 0;
    if (link.seat !== undefined) this.followed = shipOf(link.seat);
    else this.leaveWreck();
    if (!link.trigger) this.rig.followHelm(nth(link.poses, this.followed), first ? Infinity : this.elapsedMs);
  }

  press(action: Action): void {
    const { role, rig, stick, sight, aimed } = this;
    if (action === "view") rig.view = rig.view === "outside" ? "inside" : "outside";
    if (role === "pilot" && action === "assist") stick.controls.assist = !stick.controls.assist;
    if (role === "gunner" && action === "steady") sight.steady = !sight.steady;
    const slot = action === "machineGun" ? 0 : action === "laser" ? 1 : -1;
    aimed.weapon = this.link.trigger?.gun.slots[slot]?.place ?? aimed.weapon;
    if (role === "spectator" && action === "left") this.followNext(-1);
    if (role === "spectator" && action === "right") this.followNext(1);
  }

  controls(): Controls {
    return this.stick.read(this.held);
  }

  /** The camera is not at the muzzle, so the gun converges on the crosshair at the target's distance. */
  aim({ ship, mount, slot }: Trigger): Aim {
    const { held, sight, rig } = this;
    const pose = nth(this.link.poses, ship);
    const keyRad = KEY_AIM_RAD_PER_MS * this.elapsedMs;
    const leftRad = held.axis("right", "left") * keyRad - held.look.x * RAD_PER_PIXEL;
    const upRad = held.axis("down", "up") * keyRad - held.look.y * RAD_PER_PIXEL;
    sight.update(pose, mount, leftRad, upRad);
    rig.followTurret(pose, mount, sight.orientation);

    muzzleOf(pose, nth(this.link.setup.ships, ship).spec, mount, muzzle);
    rig.camera.getWorldDirection(forward);
    const focusM = Math.max(NEAREST_FOCUS_M, this.pickTarget(ship, slot.weapon));
    const { x, y, z } = forward.multiplyScalar(focusM).add(rig.camera.position).sub(muzzle);
    bearingOf(point.set(x, y, z), this.aimed);
    this.aimed.fire = held.has("fire");
    return this.aimed;
  }

  /** Returns the distance from the camera to the lead point. */
  private pickTarget(own: number, weapon: Weapon): number {
    const { poses, room } = this.link;
    let bestAlignment = 0;
    let distanceM = DEFAULT_FOCUS_M;
    for (const [ship, pose] of poses.entries()) {
      if (ship === own || nth(room.state.ships, ship).hull === 0) continue;
      if (weapon.kind === "bolt" || weapon.kind === "pulse")
        leadPoint(muzzle, nth(poses, own), pose, weapon.speedMps, point);
      else point.copy(pose.position);
      toPoint.subVectors(point, this.rig.camera.position);
      const alignment = toPoint.dot(forward) / toPoint.length();
      if (alignment <= bestAlignment) continue;
      [bestAlignment, distanceM, this.target] = [alignment, toPoint.length(), ship];
      this.lead.copy(point);
    }
    return distanceM;
  }

  private leaveWreck(): void {
    const { hull, lostAtMs } = nth(this.link.room.state.ships, this.followed);
    if (hull === 0 && this.link.clock.shownMs > lostAtMs + LINGER_MS) this.followNext(1);
  }

  private followNext(step: 1 | -1): void {
    const { ships } = this.link.room.state;
    for (let tried = 1; tried < ships.length; tried++) {
      const ship = (this.followed + step * tried + ships.length) % ships.length;
      if (nth(ships, ship).hull === 0) continue;
      this.followed = ship;
      return;
    }
  }
}
