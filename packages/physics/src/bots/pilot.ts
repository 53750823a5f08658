import { Vec3 } from "cannon-es";
import { type Controls, HANDS_OFF } from "../craft.ts";
import { type Mount, MOUNTS } from "../crew.ts";
import type { Match } from "../match.ts";
import { clamp } from "../numbers.ts";
import { offsetOf, toHull } from "../pose.ts";
import type { Random } from "../random.ts";
import type { Pilot, Ship } from "../ship.ts";
import { type Bearing, bearingOf, sideOf } from "../turret.ts";
import { chooseEnemy } from "./enemy.ts";
import { Lookout } from "./lookout.ts";
import { Navigator } from "./navigator.ts";
import type { Skill } from "./skill.ts";

const LOOK_EVERY_TICKS = 5;
/** In radians a second, while a person is aiming from this hull. */
const GENTLE_TURN = 0.75;
/** A course that is off by less than this leaves the nose free to bring the guns to bear. */
const CONTENT_MPS = 14;

const change = new Vec3();
const toEnemy = new Vec3();
const nose = new Vec3();
const bearing: Bearing = { yaw: 0, pitch: 0 };

/** Flies the navigator's course, as far as the lookout allows, and turns the hull so that the guns bear. */
export class BotPilot implements Pilot {
  private readonly stick: Controls = { ...HANDS_OFF };
  private readonly course = new Vec3();
  private readonly navigator: Navigator;
  private readonly lookout: Lookout;
  private enemy: Ship | undefined;
  private braking = false;

  /** `favoured` is a turret that a person works. */
  constructor(
    private readonly match: Match,
    private readonly ship: Ship,
    skill: Skill,
    random: Random,
    private readonly favoured?: Mount,
  ) {
    this.navigator = new Navigator(match, ship, skill, random);
    this.lookout = new Lookout(match.space.field, ship.craft);
  }

  controls(): Controls {
    const { body } = this.ship.craft;
    if ((this.match.tick + this.ship.index) % LOOK_EVERY_TICKS === 0) this.look();
    this.course.vsub(body.velocity, change);
    const changeMps = change.normalize();
    const against = change.dot(body.velocity) < -0.7 * body.velocity.length();
    toHull(body, change, change);
    toEnemy.set(0, 0, -1);
    if (this.enemy)
      toHull(body, offsetOf(this.enemy.craft.body.position, body.position, toEnemy), toEnemy).normalize();

    // The engine only pushes forwards, so the nose goes where the velocity must change.
    toEnemy.lerp(change, Math.min(1, changeMps / CONTENT_MPS), nose);
    bearingOf(nose, bearing);
    this.stick.pitch = this.axis("pitch", 1.8 * bearing.pitch);
    this.stick.yaw = this.axis("yaw", 1.8 * bearing.yaw);
    this.stick.roll = this.axis("roll", 1.5 * this.rollRad());

    const effort = Math.min(1, changeMps / 15);
    if (this.braking) this.stick.thrust = -1;
    else if (-change.z > 0.75) this.stick.thrust = effort;
    else this.stick.thrust = against ? -effort : 0;
    return this.stick;
  }

  private look(): void {
    const { timeMs } = this.match;
    this.enemy = chooseEnemy(this.match, this.ship);
    this.navigator.plot(this.enemy, this.course);
    this.lookout.bend(this.course, timeMs);
    this.braking = this.lookout.mustBrake(timeMs);
  }

  private axis(axis: "pitch" | "yaw" | "roll", radPerS: number): number {
    const most = this.favoured ? GENTLE_TURN : Infinity;
    return clamp(clamp(radPerS, -most, most) / this.ship.spec.topSpin[axis], -1, 1);
  }

  /** Puts the enemy off a wing tip if both turrets reach there, and otherwise over one of them. */
  private rollRad(): number {
    const { x, y, z } = toEnemy;
    const { arcs } = this.ship.spec;
    const shared = MOUNTS.every(
      (mount) => -z * Math.sin(arcs[mount].leanRad) > Math.cos(arcs[mount].spreadRad),
    );
    const side = this.favoured ? sideOf(this.favoured) : Math.sign(y) || 1;
    const offRad = shared && !this.favoured ? Math.atan(y / (x || 1)) : Math.atan2(-side * x, side * y);
    // Dead ahead or astern, no roll helps.
    return offRad * Math.hypot(x, y);
  }
}
