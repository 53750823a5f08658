import { type Body, Broadphase, type ContactEquation, ObjectCollisionMatrix, World } from "cannon-es";
import { Bound } from "./bound.ts";
import type { Craft } from "./craft.ts";
import { asteroidField } from "./field.ts";
import { nth } from "./numbers.ts";
import { STEP_SECONDS, SUB_STEPS, timeOfTick } from "./time.ts";

/** All that a client needs to build the same space as the server. */
export interface Layout {
  seed: number;
  ships: number;
  closeAfterSeconds: number;
}

/** Asteroids stay out of the world's list of bodies, which cannon-es walks several times a step. */
class FieldBroadphase extends Broadphase {
  constructor(private readonly asteroids: readonly Body[]) {
    super();
  }

  override collisionPairs({ bodies }: World, firsts: Body[], seconds: Body[]): void {
    for (let index = 0; index < bodies.length; index++) {
      const ship = nth(bodies, index);
      for (let other = 0; other < index; other++) {
        this.doBoundingSphereBroadphase(ship, nth(bodies, other), firsts, seconds);
      }
      for (const asteroid of this.asteroids) this.doBoundingSphereBroadphase(ship, asteroid, firsts, seconds);
    }
  }
}

/**
 * The cannon-es world: crafts, asteroids and the bound.
 * Nothing can tunnel: two ships at top speed close by 3.3 m in a step, and touch at 8 m.
 */
export class Space {
  readonly asteroids: readonly Body[];
  readonly bound: Bound;
  private readonly world: World;
  private readonly crafts = new Set<Craft>();

  constructor({ seed, ships, closeAfterSeconds }: Layout) {
    this.asteroids = asteroidField(seed, ships);
    this.bound = new Bound(closeAfterSeconds);
    this.world = new World({ broadphase: new FieldBroadphase(this.asteroids) });
    // The default matrix is indexed by place in the world's list, and asteroids have none.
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
    this.crafts.add(craft);
    this.world.addBody(craft.body);
    craft.body.addEventListener("collide", ({ contact }: { contact: ContactEquation }) => {
      craft.impactMps = Math.max(craft.impactMps, contact.getImpactVelocityAlongNormal());
    });
  }

  remove(craft: Craft): void {
    this.crafts.delete(craft);
    this.world.removeBody(craft.body);
  }

  /** Moves every craft on by one tick, arriving at `tick`. */
  advanceTo(tick: number): void {
    for (const craft of this.crafts) craft.impactMps = 0;
    for (let step = 0; step < SUB_STEPS; step++) {
      for (const craft of this.crafts) craft.fireThrusters();
      this.world.step(STEP_SECONDS);
      for (const craft of this.crafts) {
        craft.impactMps = Math.max(craft.impactMps, this.bound.turnBack(craft.body, timeOfTick(tick)));
        craft.limitSpeed();
      }
    }
  }
}
