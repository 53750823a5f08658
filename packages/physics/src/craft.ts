import { Body, type ContactEquation, Sphere, Vec3 } from "cannon-es";
import { clamp } from "./numbers.ts";
import { copyPose, type Pose, toHull } from "./pose.ts";
import type { ShipSpec } from "./specs.ts";
import { STEP_SECONDS } from "./time.ts";

/** What a pilot does during one tick. Every axis runs from -1 to 1. */
export interface Controls {
  /** Above 0 the engine burns; below 0 the thrusters brake against the direction of travel. */
  thrust: number;
  /** Above 0: nose up. */
  pitch: number;
  /** Above 0: nose left. */
  yaw: number;
  /** Above 0: roll left. */
  roll: number;
  /** The thrusters cancel any spin that the pilot is not asking for. */
  assist: boolean;
  /** Brakes both speed and spin, whatever the axes say. */
  allStop: boolean;
}

export const HANDS_OFF: Readonly<Controls> = {
  thrust: 0,
  pitch: 0,
  yaw: 0,
  roll: 0,
  assist: true,
  allStop: false,
};

export function copyControls(from: Readonly<Controls>, to: Controls): Controls {
  to.thrust = axis(from.thrust);
  to.pitch = axis(from.pitch);
  to.yaw = axis(from.yaw);
  to.roll = axis(from.roll);
  to.assist = from.assist;
  to.allStop = from.allStop;
  return to;
}

function axis(value: number): number {
  return Number.isFinite(value) ? clamp(value, -1, 1) : 0;
}

const push = new Vec3();
const spin = new Vec3();

/** The part of a ship that flies. The server and the pilot's prediction run this same code. */
export class Craft {
  readonly body: Body;
  readonly controls: Controls = { ...HANDS_OFF };
  /** The fastest that it struck anything during the last tick. A heavier ship feels less of a lighter one. */
  impactMps = 0;
  private readonly inertia: number;

  constructor(
    readonly spec: ShipSpec,
    pose: Pose,
  ) {
    const { massKg, radiusM } = spec;
    this.body = new Body({
      mass: massKg,
      shape: new Sphere(radiusM),
      // cannon-es would otherwise halve speed and spin in a minute, and freeze a slow drift.
      linearDamping: 0,
      angularDamping: 0,
      allowSleep: false,
    });
    copyPose(pose, this.body);
    // cannon-es takes inertia from the bounding box, which is 1.67 times too much for a sphere.
    const inertia = (this.inertia = 0.4 * massKg * radiusM ** 2);
    this.body.inertia.set(inertia, inertia, inertia);
    this.body.invInertia.set(1 / inertia, 1 / inertia, 1 / inertia);
    this.body.updateInertiaWorld(true);
    this.body.addEventListener("collide", ({ body, contact }: { body: Body; contact: ContactEquation }) => {
      const share = body.mass === 0 ? 1 : (2 * body.mass) / (body.mass + massKg);
      this.impactMps = Math.max(this.impactMps, share * contact.getImpactVelocityAlongNormal());
    });
  }

  /** Sets the force and torque for the next physics step. */
  fireThrusters(): void {
    const { body } = this;
    const { massKg, engineN, brakeN, topSpin } = this.spec;
    const { thrust, pitch, yaw, roll, allStop } = this.controls;
    const speed = body.velocity.length();
    const braking = allStop ? 1 : -thrust;
    if (braking <= 0) {
      push.set(0, 0, -thrust * engineN);
      body.quaternion.vmult(push, body.force);
    } else if (speed > 0) {
      const slowingN = Math.min(braking * brakeN, (massKg * speed) / STEP_SECONDS);
      body.velocity.scale(-slowingN / speed, body.force);
    }

    toHull(body, body.angularVelocity, spin);
    push.set(
      this.torque(pitch, spin.x, topSpin.pitch),
      this.torque(yaw, spin.y, topSpin.yaw),
      this.torque(roll, spin.z, topSpin.roll),
    );
    body.quaternion.vmult(push, body.torque);
  }

  limitSpeed(): void {
    const { velocity } = this.body;
    const speed = velocity.length();
    if (speed > this.spec.topSpeedMps) velocity.scale(this.spec.topSpeedMps / speed, velocity);
  }

  /** With the assist an axis asks for a rate of turn; without it, for a push. */
  private torque(asked: number, spinNow: number, topSpin: number): number {
    const { assist, allStop } = this.controls;
    const held = assist || allStop;
    const wanted = allStop ? 0 : (held ? asked : Math.sign(asked)) * topSpin;
    const strength = (held ? 1 : Math.abs(asked)) * this.spec.thrusterRadPerS2;
    return this.inertia * clamp((wanted - spinNow) / STEP_SECONDS, -strength, strength);
  }
}
