import { Vec3 } from "cannon-es";
import { MOUNTS } from "../crew.ts";
import type { Match } from "../match.ts";
import { clamp } from "../numbers.ts";
import type { Pickup, PickupKind } from "../pickups.ts";
import { between, type Random } from "../random.ts";
import { pointInBall } from "../scatter.ts";
import type { Ship } from "../ship.ts";
import type { Skill } from "./skill.ts";

/** As shares of the ship's top speed. */
const APPROACH = 0.55;
const CIRCLE = 0.32;
const BOUND_MARGIN_M = 70;
const BOUND_LOOK_AHEAD_MS = 3000;

const NEEDS: Record<PickupKind, (ship: Ship) => boolean> = {
  health: ({ hull, spec }) => hull < 0.6 * spec.hull,
  power: ({ power, spec, turrets }) =>
    power < 0.2 * spec.power ||
    MOUNTS.some((mount) => turrets[mount].gun.slots.some(({ ammo, weapon }) => ammo < 0.2 * weapon.ammo)),
};

const gap = new Vec3();
const across = new Vec3();

/** Where a bot pilot wants to go: to a pickup that the ship needs, or round the enemy, and never out of bounds. */
export class Navigator {
  private readonly circleAxis = new Vec3();
  private circleM = 0;
  private rethinkAtMs = 0;

  constructor(
    private readonly match: Match,
    private readonly ship: Ship,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  /** Writes the velocity that it wants to `course`. */
  plot(enemy: Ship | undefined, course: Vec3): void {
    if (this.match.timeMs >= this.rethinkAtMs) this.rethink();
    const pickup = this.wantedPickup();
    course.setZero();
    if (pickup) this.fetch(pickup, course);
    else if (enemy) this.circle(enemy, course);
    this.keepInside(course);
  }

  private rethink(): void {
    pointInBall(this.random, 1, this.circleAxis);
    this.circleM = between(this.random, 90, 160);
    this.rethinkAtMs = this.match.timeMs + between(this.random, 5000, 10_000);
  }

  private wantedPickup(): Pickup | undefined {
    const { match, ship } = this;
    const insideM = match.space.bound.radiusAt(match.timeMs + BOUND_LOOK_AHEAD_MS) - BOUND_MARGIN_M;
    let wanted: Pickup | undefined;
    let nearestM = this.skill.foragesM;
    for (const pickup of match.pickups.all) {
      const distanceM = pickup.position.distanceTo(ship.craft.body.position);
      if (!pickup.present || distanceM >= nearestM || pickup.position.length() > insideM) continue;
      if (NEEDS[pickup.kind](ship)) [wanted, nearestM] = [pickup, distanceM];
    }
    return wanted;
  }

  /** It slows as it nears, or it would overshoot and orbit. */
  private fetch({ position }: Pickup, course: Vec3): void {
    position.vsub(this.ship.craft.body.position, gap);
    gap.scale(Math.min(12 + gap.normalize() / 3, APPROACH * this.ship.spec.topSpeedMps), course);
  }

  /** Out of sight of the enemy it closes in, since circling at a distance would find nothing to shoot. */
  private circle({ craft: { body } }: Ship, course: Vec3): void {
    const { match, ship } = this;
    const { position } = ship.craft.body;
    const approachMps = APPROACH * ship.spec.topSpeedMps;
    const hidden = match.space.field.clearShare(position, body.position, match.timeMs) < 1;
    body.position.vsub(position, gap);
    const beyondM = gap.normalize() - (hidden ? this.circleM / 2 : this.circleM);
    gap.cross(this.circleAxis, across).normalize();
    gap.scale(clamp(beyondM / 2, -approachMps / 2, approachMps), course);
    // Someone who is learning to shoot needs a steady ship.
    if (match.setup.practice && ship.index === 0) return;
    course.addScaledVector(CIRCLE * ship.spec.topSpeedMps, across, course);
  }

  private keepInside(course: Vec3): void {
    const { craft, spec } = this.ship;
    const { position, velocity } = craft.body;
    const radius = this.match.space.bound.radiusAt(this.match.timeMs + BOUND_LOOK_AHEAD_MS);
    position.addScaledVector((velocity.length() * spec.massKg) / (2 * spec.brakeN), velocity, gap);
    const over = gap.normalize() - Math.max(0, radius - BOUND_MARGIN_M);
    if (over <= 0) return;
    const inwardsMps = Math.max(0, course.dot(gap)) + Math.min(over, APPROACH * spec.topSpeedMps);
    course.addScaledVector(-inwardsMps, gap, course);
  }
}
