import { Vec3 } from "cannon-es";
import { BRAKE_MPS2, type Controls, HANDS_OFF, SHIP_RADIUS_M } from "../craft.ts";
import type { Mount } from "../crew.ts";
import type { Match } from "../match.ts";
import { clamp } from "../numbers.ts";
import { toHull } from "../pose.ts";
import { between, pointInBall, type Random } from "../random.ts";
import type { Pilot, Ship } from "../ship.ts";
import { type Bearing, bearingOf, sideOf } from "../turret.ts";
import { nearestEnemy } from "./enemy.ts";

const APPROACH_MPS = 55;
const CIRCLE_MPS = 32;
const LOOK_AHEAD_SECONDS = 3;
const CLEARANCE_M = 14;
const BOUND_MARGIN_M = 70;
/** Below the thrusters' best, because a person may be aiming from this hull. */
const GENTLEST_TURN = 0.6;

const gap = new Vec3();
const across = new Vec3();
const course = new Vec3();
const local = new Vec3();
const bearing: Bearing = { yaw: 0, pitch: 0 };

/** Closes on the nearest enemy and circles it, steering clear of asteroids and the bound. */
export class BotPilot implements Pilot {
  private readonly stick: Controls = { ...HANDS_OFF };
  private readonly circleAxis = new Vec3();
  private circleM = 0;
  private rethinkAtMs = 0;

  /** It rolls the ship so that the `favoured` turret faces the enemy. */
  constructor(
    private readonly match: Match,
    private readonly ship: Ship,
    private readonly favoured: Mount,
    private readonly random: Random,
  ) {}

  controls(): Controls {
    if (this.match.timeMs >= this.rethinkAtMs) this.rethink();
    const enemy = nearestEnemy(this.match, this.ship);
    course.setZero();
    if (enemy) this.circle(enemy);
    this.keepInside();
    const endangered = this.avoidAsteroids();
    this.steer(endangered);
    this.stick.roll = enemy ? this.rollTowards(enemy) : 0;
    return this.stick;
  }

  private rethink(): void {
    pointInBall(this.random, 1, this.circleAxis);
    this.circleM = between(this.random, 90, 160);
    this.rethinkAtMs = this.match.timeMs + between(this.random, 5000, 10_000);
  }

  private circle({ craft: { body } }: Ship): void {
    body.position.vsub(this.ship.craft.body.position, gap);
    const approach = clamp((gap.normalize() - this.circleM) / 2, -APPROACH_MPS / 2, APPROACH_MPS);
    gap.cross(this.circleAxis, across).normalize();
    gap.scale(approach, course).addScaledVector(CIRCLE_MPS, across, course);
  }

  private keepInside(): void {
    const { position, velocity } = this.ship.craft.body;
    const radius = this.match.space.bound.radiusAt(this.match.timeMs + LOOK_AHEAD_SECONDS * 1000);
    position.addScaledVector(velocity.length() / (2 * BRAKE_MPS2), velocity, gap);
    const over = gap.normalize() - Math.max(0, radius - BOUND_MARGIN_M);
    if (over <= 0) return;
    course.addScaledVector(-Math.max(0, course.dot(gap)) - Math.min(over, APPROACH_MPS), gap, course);
  }

  /** Sets a course past the first asteroid in the way. Returns whether the ship must also brake. */
  private avoidAsteroids(): boolean {
    const { position, velocity } = this.ship.craft.body;
    const speed = velocity.length();
    let nearestM = speed * LOOK_AHEAD_SECONDS;
    let endangered = false;
    for (const asteroid of this.match.space.asteroids) {
      asteroid.position.vsub(position, gap);
      const ahead = gap.dot(velocity) / speed;
      const reach = asteroid.boundingRadius + SHIP_RADIUS_M;
      if (!(ahead > 0 && ahead - reach < nearestM)) continue;
      velocity.scale(ahead / speed, across).vsub(gap, across);
      const missM = across.normalize();
      if (missM > reach + CLEARANCE_M) continue;
      nearestM = ahead - reach;
      velocity.scale(0.5, course).addScaledVector(CIRCLE_MPS, across, course);
      endangered = missM < reach + 2 && nearestM < speed ** 2 / (2 * BRAKE_MPS2) + CLEARANCE_M;
    }
    return endangered;
  }

  /** The engine only pushes forwards, so the nose goes where the velocity must change. */
  private steer(endangered: boolean): void {
    const { body } = this.ship.craft;
    course.vsub(body.velocity, gap);
    const changeMps = gap.normalize();
    bearingOf(toHull(body, gap, local), bearing);
    const turn = GENTLEST_TURN * Math.min(1, changeMps / 10);
    this.stick.pitch = clamp(bearing.pitch * 1.5, -turn, turn);
    this.stick.yaw = clamp(bearing.yaw * 1.5, -turn, turn);
    const against = gap.dot(body.velocity) < -0.7 * body.velocity.length();
    const effort = Math.min(1, changeMps / 15);
    if (endangered) this.stick.thrust = -1;
    else if (-local.z > 0.75) this.stick.thrust = effort;
    else this.stick.thrust = against ? -effort : 0;
  }

  private rollTowards({ craft: { body } }: Ship): number {
    const own = this.ship.craft.body;
    body.position.vsub(own.position, gap);
    gap.normalize();
    toHull(own, gap, local).scale(sideOf(this.favoured), local);
    // Dead ahead or astern, no roll helps.
    return clamp(Math.atan2(-local.x, local.y), -1, 1) * GENTLEST_TURN * Math.hypot(local.x, local.y);
  }
}
