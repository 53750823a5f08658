import { nth, shipOf } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Quaternion, Vector3 } from "three";
import type { Held } from "../controls/held.ts";
import type { MatchLink } from "../net/match-link.ts";
import type { CameraRig } from "./camera-rig.ts";
import { Director } from "./director.ts";
import { FreeCamera } from "./free-camera.ts";

export const CAMERAS = ["follow", "action", "free"] as const;
export type CameraMode = (typeof CAMERAS)[number];

export const CAMERA_NAMES: Readonly<Record<CameraMode, string>> = {
  follow: "Follow a ship",
  action: "Follow the action",
  free: "Free camera",
};

/** The camera stays to watch a ship's end before it moves on. */
const LINGER_MS = 2500;
const PAN_EASING_MS = 450;
/** In the ship's radii. */
const SHOULDER = new Vector3(1.6, 1.7, 8);
const NEAREST_SHARE = 0.25;

const forward = new Vector3();
const wanted = new Vector3();
const turn = new Quaternion();
const perch = new Vec3();

/** Where a spectator watches from. */
export class Gallery {
  mode: CameraMode = "follow";
  /** The ship that the camera rides, or last rode. */
  followed = 0;
  private shown: number | undefined;
  private rival: number | undefined;
  private readonly director: Director;
  private readonly free: FreeCamera;

  constructor(
    private readonly link: MatchLink,
    private readonly rig: CameraRig,
  ) {
    this.director = new Director(link.poses, link.room.state.ships);
    this.free = new FreeCamera(rig.camera, link.setup.arena.radiusM);
    link.news.listeners.add({ onHit: ({ seat, target }) => this.director.noteHit(shipOf(seat), target) });
  }

  frame(held: Held, elapsedMs: number): void {
    const { hull, lostAtMs } = nth(this.link.room.state.ships, this.followed);
    if (hull === 0 && this.link.clock.shownMs > lostAtMs + LINGER_MS) this.followNext(1);
    const chosen = this.director.choose(this.followed, elapsedMs);
    if (this.mode === "action" && hull > 0) this.followed = chosen;

    if (this.mode === "free") return this.free.fly(held, elapsedMs);
    this.free.halt();
    if (this.mode === "action") this.overShoulder(this.easingMs(elapsedMs));
    else this.chase(elapsedMs);
  }

  /** A pilot has this camera too. */
  chase(elapsedMs: number): void {
    const { poses, setup } = this.link;
    const { spec } = nth(setup.ships, this.followed);
    this.rig.followHelm(nth(poses, this.followed), spec, this.easingMs(elapsedMs));
  }

  followNext(step: 1 | -1): void {
    const { ships } = this.link.room.state;
    for (let tried = 1; tried < ships.length; tried++) {
      const ship = (this.followed + step * tried + ships.length) % ships.length;
      if (nth(ships, ship).hull === 0) continue;
      this.followed = ship;
      return;
    }
  }

  /** A change of ship is a cut, not a swing. */
  private easingMs(elapsedMs: number): number {
    const cut = this.shown !== this.followed;
    this.shown = this.followed;
    return cut ? Infinity : elapsedMs;
  }

  /** Looks past the followed ship at its rival. It pans by the shortest way, so the picture never flips. */
  private overShoulder(elapsedMs: number): void {
    const { poses, setup, space, obstacleMs } = this.link;
    const { position, quaternion } = this.rig.camera;
    const subject = nth(poses, this.followed).position;
    const rival = (this.rival = this.director.rivalOf(this.followed, this.rival));
    if (rival !== undefined) {
      forward.set(0, 0, -1).applyQuaternion(quaternion);
      wanted.subVectors(nth(poses, rival).position, subject).normalize();
      turn.setFromUnitVectors(forward, wanted).multiply(quaternion);
      quaternion.slerp(turn, 1 - Math.exp(-elapsedMs / PAN_EASING_MS)).normalize();
    }
    position.copy(SHOULDER).multiplyScalar(nth(setup.ships, this.followed).spec.radiusM);
    position.applyQuaternion(quaternion).add(subject);
    const clear = space.field.clearShare(subject, perch.set(position.x, position.y, position.z), obstacleMs);
    position.lerp(subject, 1 - Math.max(NEAREST_SHARE, clear));
  }
}
