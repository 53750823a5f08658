import { Vec3 } from "cannon-es";
import type { Ballistics } from "./ballistics.ts";
import type { Slot } from "./gun.ts";
import type { Missile } from "./missile.ts";
import { nth } from "./numbers.ts";
import { type History, newPose } from "./pose.ts";
import type { Bolt, Shot, Strike } from "./projectile.ts";
import type { GunOrder, Ship, Tally, Turret } from "./ship.ts";
import type { Weapon } from "./specs.ts";
import { directionOf, inArc } from "./turret.ts";

export const STRUCK = ["hull", "shield", "missile"] as const;

export interface Hit {
  shot: Shot;
  /** The ship that was hit, or whose missile was. */
  target: number;
  struck: (typeof STRUCK)[number];
}

/**
 * Two gunners spend one ship's power, and each sees the other's spending late. The server forgives this much, as a
 * debt, so that it fires what their pages have already shown.
 */
export const POWER_OVERDRAFT = 10;

interface Flying {
  projectile: Bolt | Missile;
  tally: Tally;
}

const seenPose = newPose();
const aim = new Vec3();

/** Every turret's fire in one match, from the trigger to the damage. */
export class Battery {
  /** What happened since `clear`. */
  readonly shots: Shot[] = [];
  readonly hits: Hit[] = [];
  private readonly bolts: Flying[] = [];
  private readonly missiles: Flying[] = [];

  constructor(
    private readonly ships: readonly Ship[],
    private readonly history: History,
    private readonly ballistics: Ballistics,
  ) {}

  clear(): void {
    this.shots.length = 0;
    this.hits.length = 0;
  }

  /** Unless `live`, turrets turn and cool but never fire. */
  work(ship: Ship, turret: Turret, nowMs: number, live: boolean): void {
    const { gun, mount, gunner } = turret;
    if (!gunner) return void gun.step();
    for (const order of gunner.orders(nowMs)) {
      const slot = gun.slotOf(order.weapon);
      turret.aim.yaw = order.yaw;
      turret.aim.pitch = order.pitch;
      if (slot) turret.weapon = slot.place;
      const held = live && order.fire && this.bears(ship, turret, order) ? slot : undefined;
      const lock =
        held?.weapon.kind === "missile"
          ? this.ballistics.sighted(ship.index, mount, order, order.seenAtMs, held.weapon.rangeM)
          : undefined;
      if (gun.step(held, ship.power + POWER_OVERDRAFT, lock) && held)
        this.fire(ship, turret, held, order, lock, nowMs);
    }
  }

  sweepMissiles(nowMs: number): void {
    this.sweep(this.missiles, nowMs);
  }

  sweepBolts(nowMs: number): void {
    this.sweep(this.bolts, nowMs);
  }

  /** The list is compacted in place, because this runs in every tick. */
  private sweep(flying: Flying[], nowMs: number): void {
    let kept = 0;
    for (const flight of flying) {
      const { projectile, tally } = flight;
      if (this.ballistics.sweep(projectile, nowMs))
        this.land(projectile.shot, projectile.weapon, projectile, tally, nowMs);
      else flying[kept++] = flight;
    }
    if (kept < flying.length) flying.length = kept;
  }

  private bears({ index, spec }: Ship, { mount }: Turret, order: Readonly<GunOrder>): boolean {
    return inArc(this.history.poseAt(index, order.seenAtMs, seenPose), spec, mount, directionOf(order, aim));
  }

  private fire(
    ship: Ship,
    { mount, tally }: Turret,
    { weapon, place }: Slot,
    { yaw, pitch, seenAtMs }: Readonly<GunOrder>,
    lock: number | undefined,
    nowMs: number,
  ): void {
    const shot: Shot = { ship: ship.index, mount, weapon: place, yaw, pitch, firedAtMs: seenAtMs, lock };
    ship.power -= weapon.power;
    tally.shots++;
    this.shots.push(shot);
    if (weapon.kind === "beam")
      this.land(shot, weapon, this.ballistics.traceBeam(shot, weapon), tally, nowMs);
    else
      (weapon.kind === "missile" ? this.missiles : this.bolts).push({
        projectile: this.ballistics.launch(shot, weapon),
        tally,
      });
  }

  private land(shot: Shot, weapon: Weapon, { target, downed }: Strike, tally: Tally, nowMs: number): void {
    if (downed) {
      tally.hits++;
      tally.missilesDowned++;
      this.hits.push({ shot, target: downed.shot.ship, struck: "missile" });
    }
    if (target === undefined) return;
    const victim = nth(this.ships, target);
    const hullBefore = victim.hull;
    const damage = victim.absorb(
      weapon,
      { cause: "gunfire", by: shot.ship, mount: shot.mount, weapon: shot.weapon },
      nowMs,
    );
    nth(this.ships, shot.ship).damageDealt += damage;
    tally.hits++;
    tally.damage += damage;
    if (hullBefore > 0 && victim.hull === 0) tally.kills++;
    this.hits.push({ shot, target, struck: victim.shield > 0 ? "shield" : "hull" });
  }
}
