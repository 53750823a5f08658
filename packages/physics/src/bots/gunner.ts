import { Vec3 } from "cannon-es";
import type { Mount } from "../crew.ts";
import { type Gun, MAX_HEAT, type Slot } from "../gun.ts";
import type { Match } from "../match.ts";
import { Missile } from "../missile.ts";
import type { Motion } from "../pose.ts";
import type { Random } from "../random.ts";
import { pointInBall } from "../scatter.ts";
import { type Gunner, type GunOrder, Ship } from "../ship.ts";
import { bearingOf, inArc, leadPoint, muzzleOf } from "../turret.ts";
import { chooseEnemy } from "./enemy.ts";
import type { Skill } from "./skill.ts";
import { chooseWeapon } from "./weapon-choice.ts";

const SIGHT_M = 450;
const GUARD_M = 260;
const LOOK_EVERY_TICKS = 6;
const WOBBLE_EASING = 0.15;
const REST_ABOVE_HEAT = 0.8 * MAX_HEAT;
const RESUME_BELOW_HEAT = 0.2 * MAX_HEAT;

const muzzle = new Vec3();
const aim = new Vec3();
const passing = { position: new Vec3(), velocity: new Vec3() };

/** Picks a target that it can see and a weapon to suit, leads it with an unsteady hand, and fires in bursts. */
export class BotGunner implements Gunner {
  private readonly order: GunOrder = { yaw: 0, pitch: 0, fire: false, weapon: 0, seenAtMs: 0 };
  private readonly oneOrder = [this.order];
  private readonly wobble = new Vec3();
  private readonly wobbleGoal = new Vec3();
  private readonly gun: Gun;
  private readonly noticed = new WeakMap<Missile, boolean>();
  private target: Ship | Missile | undefined;
  private slot: Slot | undefined;
  private readyAtMs = 0;
  private resting = false;

  constructor(
    private readonly match: Match,
    private readonly ship: Ship,
    private readonly mount: Mount,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {
    this.gun = ship.turrets[mount].gun;
  }

  orders(nowMs: number): readonly GunOrder[] {
    const { ship, order } = this;
    muzzleOf(ship.craft.body, ship.spec, this.mount, muzzle);
    if (this.match.tick % LOOK_EVERY_TICKS === 0) this.look(nowMs);
    this.resting = this.gun.heat > (this.resting ? RESUME_BELOW_HEAT : REST_ABOVE_HEAT);
    order.seenAtMs = nowMs;
    order.fire = this.slot !== undefined && nowMs >= this.readyAtMs && !this.resting;
    order.weapon = this.slot?.place ?? order.weapon;
    if (this.target) this.track(this.motionOf(this.target));
    return this.oneOrder;
  }

  private look(nowMs: number): void {
    const { match, ship, skill, gun } = this;
    const target =
      match.ballistics.missiles.find((missile) => this.fears(missile)) ??
      chooseEnemy(match, ship, (enemy) => this.canSee(enemy, SIGHT_M));
    if (target !== this.target) this.readyAtMs = nowMs + skill.reactionMs;
    if (target !== this.target || gun.charge === 0) {
      const distanceM = target ? this.motionOf(target).position.distanceTo(muzzle) : Infinity;
      this.slot = chooseWeapon(gun, ship.power, distanceM, target instanceof Ship ? target : undefined);
    }
    this.target = target;
    pointInBall(this.random, 2 * skill.wobble, this.wobbleGoal);
  }

  private fears(missile: Missile): boolean {
    if (missile.quarry !== this.ship.index || !this.canSee(missile, GUARD_M)) return false;
    const noticed = this.noticed.get(missile) ?? this.random() < this.skill.vigilance;
    this.noticed.set(missile, noticed);
    return noticed;
  }

  private motionOf(target: Ship | Missile): Motion {
    if (!(target instanceof Missile)) return target.craft.body;
    target.positionAt(this.match.timeMs, passing.position);
    passing.velocity.copy(target.velocity);
    return passing;
  }

  private canSee(target: Ship | Missile, withinM: number): boolean {
    const { position } = this.motionOf(target);
    position.vsub(muzzle, aim);
    return (
      aim.normalize() < withinM &&
      inArc(this.ship.craft.body, this.ship.spec, this.mount, aim) &&
      this.match.space.field.clearShare(muzzle, position, this.match.timeMs) === 1
    );
  }

  private track(target: Motion): void {
    const weapon = this.slot?.weapon;
    if (weapon?.kind === "bolt" || weapon?.kind === "pulse") {
      leadPoint(muzzle, this.ship.craft.body, target, weapon.speedMps, aim);
      target.position.lerp(aim, this.skill.lead, aim);
    } else aim.copy(target.position);
    aim.vsub(muzzle, aim);
    aim.normalize();
    this.wobble.lerp(this.wobbleGoal, WOBBLE_EASING, this.wobble);
    aim.vadd(this.wobble, aim);
    bearingOf(aim, this.order);
  }
}
