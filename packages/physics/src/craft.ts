import { Body, Sphere, Vec3 } from "cannon-es";
import { clamp } from "./numbers.ts";
import { copyPose, type Pose, toHull } from "./pose.ts";
import { STEP_SECONDS } from "./time.ts";

export const SHIP_RADIUS_M = 4;
export const TOP_SPEED_MPS = 100;
export const ENGINE_MPS2 = 32;
export const BRAKE_MPS2 = 26;
/** The fastest turn about each of the hull's axes, in radians a second. */
export const TOP_SPIN = { pitch: 1.3, yaw: 1.1, roll: 1.9 } as const;
const THRUSTER_RAD_PER_S2 = 3.5;
const MASS_KG = 1000;
const INERTIA = 0.4 * MASS_KG * SHIP_RADIUS_M ** 2;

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
  readonly body = new Body({
    mass: MASS_KG,
    shape: new Sphere(SHIP_RADIUS_M),
    // cannon-es would otherwise halve speed and spin in a minute, and freeze a slow drift.
    linearDamping: 0,
    angularDamping: 0,
    allowSleep: false,
  });
  readonly controls: Controls = { ...HANDS_OFF };
  /** The fastest that it struck anything during the last tick. */
  impactMps = 0;

  constructor(pose: Pose) {
    copyPose(pose, this.body);
    // cannon-es takes inertia from the bounding box, which is 1.67 times too much for a sphere.
    this.body.inertia.set(INERTIA, INERTIA, INERTIA);
    this.body.invInertia.set(1 / INERTIA, 1 / INERTIA, 1 / INERTIA);
    this.body.updateInertiaWorld(true);
  }

  /** Sets the force and torque for the next physics step. */
  fireThrusters(): void {
    const { body } = this;
    const { thrust, pitch, yaw, roll, allStop } = this.controls;
    const speed = body.velocity.length();
    const braking = allStop ? 1 : -thrust;
    if (braking <= 0) {
      push.set(0, 0, -thrust * ENGINE_MPS2 * MASS_KG);
      body.quaternion.vmult(push, body.force);
    } else if (speed > 0) {
      const slowing = Math.min(braking * BRAKE_MPS2, speed / STEP_SECONDS);
      body.velocity.scale((-slowing * MASS_KG) / speed, body.force);
    }

    toHull(body, body.angularVelocity, spin);
    push.set(
      this.torque(pitch, spin.x, TOP_SPIN.pitch),
      this.torque(yaw, spin.y, TOP_SPIN.yaw),
      this.torque(roll, spin.z, TOP_SPIN.roll),
    );
    body.quaternion.vmult(push, body.torque);
  }

  limitSpeed(): void {
    const { velocity } = this.body;
    const speed = velocity.length();
    if (speed > TOP_SPEED_MPS) velocity.scale(TOP_SPEED_MPS / speed, velocity);
  }

  /** With the assist an axis asks for a rate of turn; without it, for a push. */
  private torque(asked: number, spinNow: number, topSpin: number): number {
    const { assist, allStop } = this.controls;
    const held = assist || allStop;
    const wanted = allStop ? 0 : (held ? asked : Math.sign(asked)) * topSpin;
    const strength = (held ? 1 : Math.abs(asked)) * THRUSTER_RAD_PER_S2;
    return INERTIA * clamp((wanted - spinNow) / STEP_SECONDS, -strength, strength);
  }
}
