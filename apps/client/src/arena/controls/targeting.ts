import { leadPoint, type Missile, type Motion, muzzleOf, nth, type Weapon } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { type Camera, Vector3 } from "three";
import type { MatchLink } from "../net/match-link.ts";
import type { Trigger } from "../net/trigger.ts";

const DEFAULT_FOCUS_M = 300;
/** A missile takes the lead marker from a ship only when the gunner is clearly after it. */
const MISSILE_CONE_RAD = 0.3;

const point = new Vec3();
const missileMotion = { position: new Vec3(), velocity: new Vec3() };
const toPoint = new Vector3();

/** What a gunner is after: the enemy ship or missile that is nearest to the crosshair. */
export class Targeting {
  ship: number | undefined;
  missile: Missile | undefined;
  /** The point to aim at to hit it, and how far that is from the camera. */
  readonly lead = new Vec3();
  distanceM = DEFAULT_FOCUS_M;
  readonly muzzle = new Vec3();
  private readonly forward = new Vector3();
  private alignment = 0;

  constructor(
    private readonly link: MatchLink,
    private readonly camera: Camera,
  ) {}

  clear(): void {
    this.ship = this.missile = undefined;
    this.distanceM = DEFAULT_FOCUS_M;
    this.alignment = 0;
  }

  pick({ ship: own, mount, slot: { weapon } }: Trigger): void {
    const { poses, room, setup, gunfire, clock } = this.link;
    this.clear();
    this.camera.getWorldDirection(this.forward);
    muzzleOf(nth(poses, own), nth(setup.ships, own).spec, mount, this.muzzle);
    for (let ship = 0; ship < poses.length; ship++) {
      if (ship === own || nth(room.state.ships, ship).hull === 0) continue;
      if (this.prefers(nth(poses, ship), own, weapon, 0)) this.ship = ship;
    }
    if (weapon.kind === "missile") return;
    for (const missile of gunfire.ballistics.missiles) {
      if (missile.shot.ship === own || missile.shotDown) continue;
      missile.positionAt(clock.shownMs, missileMotion.position);
      missileMotion.velocity.copy(missile.velocity);
      if (this.prefers(missileMotion, own, weapon, Math.cos(MISSILE_CONE_RAD))) this.missile = missile;
    }
    if (this.missile) this.ship = undefined;
  }

  /** The enemy that is nearest to the middle of the screen, even if that is behind it. */
  shipAhead(own: number): number | undefined {
    const { poses, room } = this.link;
    const forward = this.camera.getWorldDirection(this.forward);
    const offRad = (ship: number): number =>
      toPoint.subVectors(nth(poses, ship).position, this.camera.position).angleTo(forward);
    return [...poses.keys()]
      .filter((ship) => ship !== own && nth(room.state.ships, ship).hull > 0)
      .sort((one, other) => offRad(one) - offRad(other))[0];
  }

  private prefers(target: Motion, own: number, weapon: Weapon, leastAlignment: number): boolean {
    if (weapon.kind === "bolt" || weapon.kind === "pulse")
      leadPoint(this.muzzle, nth(this.link.poses, own), target, weapon.speedMps, point);
    else point.copy(target.position);
    const distanceM = toPoint.subVectors(point, this.camera.position).length();
    const alignment = toPoint.dot(this.forward) / distanceM;
    if (!(alignment > Math.max(this.alignment, leastAlignment))) return false;
    this.alignment = alignment;
    this.distanceM = distanceM;
    this.lead.copy(point);
    return true;
  }
}
