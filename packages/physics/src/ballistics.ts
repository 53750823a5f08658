import { Vec3 } from "cannon-es";
import type { Mount } from "./crew.ts";
import type { Field } from "./field.ts";
import { LAUNCH_MPS, LOFT_MPS, Missile, MISSILE_FUSE_M, MISSILE_RADIUS_M } from "./missile.ts";
import { nth } from "./numbers.ts";
import { type History, newPose, offsetOf } from "./pose.ts";
import { type Beam, Bolt, type Projectile, type Shot } from "./projectile.ts";
import { shareBeforeBall } from "./rays.ts";
import {
  type BeamWeapon,
  type BoltWeapon,
  type MatchSetup,
  MAX_SHIP_SPEED_MPS,
  type MissileWeapon,
} from "./specs.ts";
import { TICK_MS } from "./time.ts";
import { type Bearing, directionOf, muzzleOf } from "./turret.ts";

/** A lock holds while its target stays this close to the crosshair. */
const LOCK_CONE_RAD = (9 * Math.PI) / 180;
/** Above any missile, and any ship, even in the one step for which a bounce can carry it past its top speed. */
const FASTEST_TARGET_MPS = 2 * MAX_SHIP_SPEED_MPS;

const pose = newPose();
const aim = new Vec3();
const muzzle = new Vec3();
const start = new Vec3();
const end = new Vec3();
const from = new Vec3();
const to = new Vec3();

/** Traces shots through the history. The server and the pages run this same code. */
export class Ballistics {
  /** Those in flight, which are targets too. */
  readonly missiles: Missile[] = [];

  constructor(
    private readonly setup: Pick<MatchSetup, "ships">,
    private readonly field: Field,
    private readonly history: History,
    private readonly ships: ArrayLike<{ readonly hull: number }>,
  ) {}

  /** The enemy that a missile aimed this way would lock on to: in range, in sight, and nearest to the crosshair. */
  sighted(ship: number, mount: Mount, bearing: Bearing, timeMs: number, rangeM: number): number | undefined {
    this.muzzleAt(ship, mount, timeMs, muzzle);
    directionOf(bearing, aim);
    let best = Math.cos(LOCK_CONE_RAD);
    let sighted: number | undefined;
    for (let enemy = 0; enemy < this.ships.length; enemy++) {
      if (!this.canHit(ship, enemy)) continue;
      const { position } = this.history.poseAt(enemy, timeMs, pose);
      position.vsub(muzzle, to);
      if (to.normalize() > rangeM || to.dot(aim) < best) continue;
      if (this.field.clearShare(muzzle, position, timeMs) < 1) continue;
      best = to.dot(aim);
      sighted = enemy;
    }
    return sighted;
  }

  traceBeam(shot: Shot, weapon: BeamWeapon): Beam {
    const { firedAtMs } = shot;
    const origin = this.muzzleAt(shot.ship, shot.mount, firedAtMs, new Vec3());
    const reach = origin.addScaledVector(weapon.rangeM, directionOf(shot, aim));
    let share = this.field.clearShare(origin, reach, firedAtMs);
    let target: number | undefined;
    let downed: Missile | undefined;
    const isNearer = (centre: Vec3, radiusM: number): boolean => {
      const before = share;
      share = Math.min(
        share,
        shareBeforeBall(offsetOf(origin, centre, from), offsetOf(reach, centre, to), radiusM),
      );
      return share < before;
    };
    for (let ship = 0; ship < this.ships.length; ship++) {
      if (!this.canHit(shot.ship, ship)) continue;
      if (isNearer(this.history.poseAt(ship, firedAtMs, pose).position, this.radiusOf(ship))) target = ship;
    }
    for (const missile of this.missiles) {
      if (!canDown(shot, missile, firedAtMs)) continue;
      if (isNearer(missile.positionAt(firedAtMs, end), MISSILE_RADIUS_M))
        [target, downed] = [undefined, missile];
    }
    if (downed) shootDown(downed, firedAtMs);
    origin.lerp(reach, share, reach);
    return { from: origin, to: reach, stopped: share < 1, target, downed };
  }

  launch(shot: Shot, weapon: BoltWeapon | MissileWeapon): Bolt | Missile {
    const origin = this.muzzleAt(shot.ship, shot.mount, shot.firedAtMs, new Vec3());
    const speedMps = weapon.kind === "missile" ? LAUNCH_MPS : weapon.speedMps;
    const velocity = pose.velocity.addScaledVector(speedMps, directionOf(shot, aim));
    if (weapon.kind === "missile") {
      velocity.addScaledVector(LOFT_MPS, offsetOf(origin, pose.position, aim).unit(aim), velocity);
      const missile = new Missile(shot, weapon, origin, velocity);
      this.missiles.push(missile);
      return missile;
    }
    const bolt = new Bolt(shot, weapon, origin, velocity);
    bolt.stopAt(this.field.reachedAtMs(origin, velocity, 0, shot.firedAtMs, bolt.endsAtMs));
    return bolt;
  }

  /** Flies it on to `timeMs`, a tick at a time, so that a late shot catches up. Returns whether it ended. */
  sweep(projectile: Bolt | Missile, timeMs: number): boolean {
    if (projectile instanceof Bolt) this.sweepBolt(projectile, timeMs);
    else this.sweepMissile(projectile, timeMs);
    if (timeMs < projectile.endsAtMs) return false;
    if (projectile instanceof Missile) this.missiles.splice(this.missiles.indexOf(projectile), 1);
    else if (projectile.downed) shootDown(projectile.downed, projectile.endsAtMs);
    return true;
  }

  private sweepBolt(bolt: Bolt, timeMs: number): void {
    for (;;) {
      const fromMs = Math.max(bolt.sweptToMs, bolt.clearUntilMs);
      const toMs = Math.min(timeMs, bolt.endsAtMs, fromMs + TICK_MS + 1);
      if (fromMs >= toMs) return;
      const { burstM } = bolt.weapon;
      const spareM = Math.min(
        this.passShips(bolt, burstM, fromMs, toMs),
        this.passMissiles(bolt, fromMs, toMs),
      );
      bolt.clearUntilMs = toMs + (1000 * spareM) / (bolt.velocity.length() + FASTEST_TARGET_MPS);
    }
  }

  private sweepMissile(missile: Missile, timeMs: number): void {
    while (missile.sweptToMs < Math.min(timeMs, missile.endsAtMs)) {
      const { quarry, plannedToMs, sweptToMs } = missile;
      if (sweptToMs >= plannedToMs) {
        const chased = quarry !== undefined && this.canHit(missile.shot.ship, quarry);
        missile.steer(chased ? this.history.poseAt(quarry, plannedToMs, pose) : undefined, this.field);
      }
      this.passShips(missile, MISSILE_FUSE_M, sweptToMs, Math.min(timeMs, missile.plannedToMs));
    }
  }

  /** Each ray is swept in its target's frame. Returns how far the nearest ship is from being struck, afterwards. */
  private passShips(projectile: Projectile, reachM: number, fromMs: number, toMs: number): number {
    projectile.positionAt(fromMs, start);
    projectile.positionAt((projectile.sweptToMs = toMs), end);
    let spareM = Infinity;
    for (let ship = 0; ship < this.ships.length; ship++) {
      if (!this.canHit(projectile.shot.ship, ship)) continue;
      const radiusM = this.radiusOf(ship) + reachM;
      start.vsub(this.history.poseAt(ship, fromMs, pose).position, from);
      end.vsub(this.history.poseAt(ship, toMs, pose).position, to);
      spareM = Math.min(spareM, to.length() - radiusM - MISSILE_RADIUS_M);
      const share = shareBeforeBall(from, to, radiusM);
      if (share < 1) projectile.stopAt(fromMs + share * (toMs - fromMs), ship);
    }
    return spareM;
  }

  /** It follows `passShips`, which leaves the bolt's way in `start` and `end`. */
  private passMissiles(bolt: Bolt, fromMs: number, toMs: number): number {
    const radiusM = MISSILE_RADIUS_M + bolt.weapon.burstM;
    let spareM = Infinity;
    for (const missile of this.missiles) {
      if (!canDown(bolt.shot, missile, toMs)) continue;
      start.vsub(missile.positionAt(fromMs, from), from);
      end.vsub(missile.positionAt(toMs, to), to);
      spareM = Math.min(spareM, to.length() - radiusM);
      const share = shareBeforeBall(from, to, radiusM);
      if (share < 1) bolt.stopAt(fromMs + share * (toMs - fromMs), undefined, missile);
    }
    return spareM;
  }

  private canHit(shooter: number, ship: number): boolean {
    return ship !== shooter && (this.ships[ship]?.hull ?? 0) > 0;
  }

  private radiusOf(ship: number): number {
    return nth(this.setup.ships, ship).spec.radiusM;
  }

  /** Leaves the ship's pose in `pose`. */
  private muzzleAt(ship: number, mount: Mount, timeMs: number, out: Vec3): Vec3 {
    return muzzleOf(this.history.poseAt(ship, timeMs, pose), nth(this.setup.ships, ship).spec, mount, out);
  }
}

function canDown({ ship }: Shot, missile: Missile, timeMs: number): boolean {
  const { firedAtMs } = missile.shot;
  return missile.shot.ship !== ship && !missile.shotDown && timeMs > firedAtMs && timeMs < missile.endsAtMs;
}

function shootDown(missile: Missile, timeMs: number): void {
  missile.stopAt(timeMs);
  missile.shotDown = true;
}
