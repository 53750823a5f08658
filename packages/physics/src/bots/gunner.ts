import { Vec3 } from "cannon-es";
import type { Mount } from "../crew.ts";
import type { Match } from "../match.ts";
import { pointInBall, type Random } from "../random.ts";
import type { Gunner, GunOrder, Ship } from "../ship.ts";
import { bearingOf, inArc, leadPoint, muzzleOf } from "../turret.ts";
import { LASER, MACHINE_GUN, MAX_HEAT, WEAPONS } from "../weapons.ts";
import { nearestEnemy } from "./enemy.ts";
import type { Skill } from "./skill.ts";

const OPEN_FIRE_M = 340;
const MACHINE_GUN_WITHIN_M = 190;
const LOOK_EVERY_TICKS = 6;
const WOBBLE_EASING = 0.15;
const REST_ABOVE_HEAT = 0.8 * MAX_HEAT;
const RESUME_BELOW_HEAT = 0.2 * MAX_HEAT;

const muzzle = new Vec3();
const aim = new Vec3();

/** Picks the nearest enemy that it can see, leads it with an unsteady hand, and fires in bursts. */
export class BotGunner implements Gunner {
  private readonly order: GunOrder = { yaw: 0, pitch: 0, fire: false, weapon: 0, seenAtMs: 0 };
  private readonly oneOrder = [this.order];
  private readonly wobble = new Vec3();
  private readonly wobbleGoal = new Vec3();
  private target: Ship | undefined;
  private readyAtMs = 0;
  private resting = false;

  constructor(
    private readonly match: Match,
    private readonly ship: Ship,
    private readonly mount: Mount,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  orders(nowMs: number): readonly GunOrder[] {
    muzzleOf(this.ship.craft.body, this.mount, muzzle);
    if (this.match.tick % LOOK_EVERY_TICKS === 0) this.look(nowMs);
    const { heat } = this.ship.turrets[this.mount].gun;
    this.resting = heat > (this.resting ? RESUME_BELOW_HEAT : REST_ABOVE_HEAT);
    this.order.seenAtMs = nowMs;
    this.order.fire = this.target !== undefined && nowMs >= this.readyAtMs && !this.resting;
    if (this.target) this.track(this.target);
    return this.oneOrder;
  }

  private look(nowMs: number): void {
    const target = nearestEnemy(this.match, this.ship, (enemy) => this.canSee(enemy));
    if (target !== this.target) this.readyAtMs = nowMs + this.skill.reactionMs;
    this.target = target;
    pointInBall(this.random, this.skill.wobble, this.wobbleGoal);
    this.wobbleGoal.scale(2, this.wobbleGoal);
  }

  private canSee({ craft: { body } }: Ship): boolean {
    body.position.vsub(muzzle, aim);
    return (
      aim.normalize() < OPEN_FIRE_M &&
      inArc(this.ship.craft.body, this.mount, aim) &&
      this.match.ballistics.clearShare(muzzle, body.position) === 1
    );
  }

  private track({ craft: { body } }: Ship): void {
    const close = body.position.distanceTo(muzzle) < MACHINE_GUN_WITHIN_M;
    if (close) leadPoint(muzzle, this.ship.craft.body, body, MACHINE_GUN.speedMps, aim);
    else aim.copy(body.position);
    aim.vsub(muzzle, aim);
    aim.normalize();
    this.wobble.lerp(this.wobbleGoal, WOBBLE_EASING, this.wobble);
    aim.vadd(this.wobble, aim);
    bearingOf(aim, this.order);
    this.order.weapon = WEAPONS.indexOf(close ? MACHINE_GUN : LASER);
  }
}
