import {
  Ballistics,
  bearingOf,
  Field,
  leadPoint,
  muzzleOf,
  newPose,
  pointInBall,
  PoseLog,
  seededRandom,
  TICKS_PER_PATCH,
  timeOfTick,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CORVETTE, LASER, MACHINE_GUN, obstacle, openSpace, setupFor } from "../support/duel.ts";

const AT_REST = new Vec3();

/** Ship 0 starts at the origin and shoots at ship 1. Both keep their course for two seconds. */
function range({ at, velocity = AT_REST, ownVelocity = AT_REST, asteroids = [], hull = 1 }) {
  const history = new PoseLog();
  const poses = [newPose(), newPose()];
  poses[0].velocity.copy(ownVelocity);
  poses[1].velocity.copy(velocity);
  for (let tick = 0; tick <= 60; tick += TICKS_PER_PATCH) {
    ownVelocity.scale(timeOfTick(tick) / 1000, poses[0].position);
    at.addScaledVector(timeOfTick(tick) / 1000, velocity, poses[1].position);
    history.record(timeOfTick(tick), poses);
  }
  const field = new Field(openSpace(asteroids), 1, []);
  const ballistics = new Ballistics(setupFor(), field, history, [{ hull: 1 }, { hull }]);

  /** Returns the ship that was hit. `asideM` moves the aim off the target's centre. */
  return function shoot(weapon, { firedAtMs = 0, asideM = 0 } = {}) {
    const [own, target] = [0, 1].map((ship) => history.poseAt(ship, firedAtMs, newPose()));
    const muzzle = muzzleOf(own, CORVETTE, "upper", new Vec3());
    const centre =
      weapon === LASER ? target.position : leadPoint(muzzle, own, target, weapon.speedMps, new Vec3());
    const aim = centre.vadd(new Vec3(asideM, 0, 0)).vsub(muzzle);
    const shot = { ship: 0, mount: "upper", firedAtMs, ...bearingOf(aim, {}) };
    if (weapon === LASER) return ballistics.traceBeam(shot, weapon).target;
    const bolt = ballistics.launch(shot, weapon);
    expect(ballistics.sweep(bolt, 2000)).toBe(true);
    return bolt.target;
  };
}

const ahead = (metres) => new Vec3(0, 0, -metres);
const asteroidAt = (position) => obstacle({ radiusM: 10, at: position.toArray() });

describe.each([LASER, MACHINE_GUN])("$name", (weapon) => {
  test("hits just inside the hull's edge and misses just outside", () => {
    const shoot = range({ at: ahead(200) });
    expect(shoot(weapon, { asideM: CORVETTE.radiusM - 0.05 })).toBe(1);
    expect(shoot(weapon, { asideM: CORVETTE.radiusM + 0.05 })).toBeUndefined();
  });

  test("is blocked by an asteroid before the target, and not by one behind", () => {
    expect(range({ at: ahead(200), asteroids: [asteroidAt(ahead(100))] })(weapon)).toBeUndefined();
    expect(range({ at: ahead(200), asteroids: [asteroidAt(ahead(220))] })(weapon)).toBe(1);
  });

  test("reaches 600 m", () => {
    expect(range({ at: ahead(595) })(weapon)).toBe(1);
    expect(range({ at: ahead(610) })(weapon)).toBeUndefined();
  });

  test("passes through where a destroyed ship was", () => {
    expect(range({ at: ahead(200), hull: 0 })(weapon)).toBeUndefined();
  });

  test("a true aim hits at any moment, with both ships at top speed", () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 0, max: 300 }), (seed, firedAtMs) => {
        const random = seededRandom(seed);
        const vector = (length) => pointInBall(random, 1).unit().scale(length);
        const shoot = range({
          at: vector(200),
          velocity: vector(CORVETTE.topSpeedMps),
          ownVelocity: vector(CORVETTE.topSpeedMps),
        });
        expect(shoot(weapon, { firedAtMs })).toBe(1);
      }),
    );
  });
});
