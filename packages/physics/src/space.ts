import { type Body, Broadphase, ObjectCollisionMatrix, World } from "cannon-es";
import { Bound } from "./bound.ts";
import type { Craft } from "./craft.ts";
import { Field, startingPoses } from "./field.ts";
import { nth } from "./numbers.ts";
import type { MatchSetup } from "./specs.ts";
import { STEP_SECONDS, SUB_STEPS, TICK_MS, timeOfTick } from "./time.ts";

/** Obstacles stay out of the world's list of bodies, which cannon-es walks several times a step. */
class FieldBroadphase extends Broadphase {
  timeMs = 0;

  constructor(private readonly field: Field) {
    super();
  }

  override collisionPairs({ bodies }: World, firsts: Body[], seconds: Body[]): void {
    for (let index = 0; index < bodies.length; index++) {
      const ship = nth(bodies, index);
      for (let other = 0; other < index; other++) {
        this.doBoundingSphereBroadphase(ship, nth(bodies, other), firsts, seconds);
      }
      for (const obstacle of this.field.obstacles) {
        if (!obstacle.isWithin(ship.boundingRadius, ship.position, this.timeMs)) continue;
        firsts.push(ship);
        seconds.push(obstacle.bodyAt(this.timeMs));
      }
    }
  }
}

/**
 * The cannon-es world: crafts, obstacles and the bound.
 * Nothing can tunnel: the limits on designs keep one step's travel below the smallest ship's radius and half a wall.
 */
export class Space {
  readonly field: Field;
  readonly bound: Bound;
  private readonly world: World;
  private readonly broadphase: FieldBroadphase;
  private crafts: Craft[] = [];

  constructor(setup: MatchSetup) {
    const starts = startingPoses(setup).map(({ position }) => position);
    this.field = new Field(setup.arena, setup.seed, starts);
    this.bound = new Bound(setup.arena.radiusM, setup.closeAfterSeconds);
    this.broadphase = new FieldBroadphase(this.field);
    this.world = new World({ broadphase: this.broadphase });
    // The default matrix is indexed by place in the world's list, and obstacles have none.
    Object.assign(this.world, {
      collisionMatrix: new ObjectCollisionMatrix(),
      collisionMatrixPrevious: new ObjectCollisionMatrix(),
    });
    Object.assign(this.world.defaultContactMaterial, {
      friction: 0,
      restitution: 0.3,
      contactEquationStiffness: 1e9,
      contactEquationRelaxation: 8,
    });
  }

  add(craft: Craft): void {
    this.crafts.push(craft);
    this.world.addBody(craft.body);
  }

  remove(craft: Craft): void {
    this.crafts = this.crafts.filter((other) => other !== craft);
    this.world.removeBody(craft.body);
  }

  /** Moves every craft on by one tick, arriving at `tick`. */
  advanceTo(tick: number): void {
    for (const craft of this.crafts) craft.impactMps = 0;
    for (let step = 0; step < SUB_STEPS; step++) {
      this.broadphase.timeMs = (tick - 1 + step / SUB_STEPS) * TICK_MS;
      for (const craft of this.crafts) craft.fireThrusters();
      this.world.step(STEP_SECONDS);
      for (const craft of this.crafts) {
        craft.impactMps = Math.max(craft.impactMps, this.bound.turnBack(craft.body, timeOfTick(tick)));
        craft.limitSpeed();
      }
    }
  }
}
