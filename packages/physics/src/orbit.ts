import { type Body, Quaternion, Vec3 } from "cannon-es";
import type { ObstacleSpec } from "./specs.ts";

const turn = new Quaternion();
const arm = new Vec3();
const swing = new Vec3();
const local = new Vec3();

/** An obstacle's path. It is a formula in match time, so nothing is sent, and the past is known exactly. */
export class Orbit {
  readonly pivot: Vec3;
  private readonly axis: Vec3;
  private readonly offset: Vec3;
  private readonly slide: Vec3;
  private readonly facing: Quaternion;

  constructor(
    private readonly spec: ObstacleSpec,
    private readonly startRad: number,
  ) {
    this.pivot = new Vec3(...spec.pivot);
    this.axis = new Vec3(...spec.axis).unit();
    this.offset = new Vec3(...spec.at).vsub(this.pivot);
    this.slide = new Vec3(...spec.slide);
    this.facing = new Quaternion().setFromEuler(...spec.turnRad);
  }

  /** The furthest that any part of a body gets from the pivot. */
  reachOf({ boundingRadius }: Body): number {
    return this.offset.length() + this.slide.length() + boundingRadius;
  }

  topSpeedOf({ boundingRadius }: Body): number {
    const { spinRadPerS, slideMs } = this.spec;
    const slideM = this.slide.length();
    const outermostM = this.offset.cross(this.axis).length() + slideM + boundingRadius;
    return Math.abs(spinRadPerS) * outermostM + (2000 * Math.PI * slideM) / slideMs;
  }

  /** No part of the body is ever nearer to `point` than this. */
  leastGapOf(body: Body, point: Vec3): number {
    const girthM = this.slide.length() + body.boundingRadius;
    point.vsub(this.pivot, local);
    if (this.spec.spinRadPerS === 0) {
      return (
        turn.setFromAxisAngle(this.axis, this.startRad).vmult(this.offset, arm).distanceTo(local) - girthM
      );
    }
    const alongM = local.dot(this.axis) - this.offset.dot(this.axis);
    const acrossM = local.cross(this.axis, arm).length() - this.offset.cross(this.axis, swing).length();
    return Math.hypot(alongM, acrossM) - girthM;
  }

  place(body: Body, timeMs: number): void {
    const { spinRadPerS, slideMs } = this.spec;
    const phase = (2 * Math.PI * timeMs) / slideMs;
    turn.setFromAxisAngle(this.axis, this.startRad + (spinRadPerS * timeMs) / 1000);
    turn.mult(this.facing, body.quaternion);
    turn.vmult(this.offset.addScaledVector(Math.sin(phase), this.slide, arm), arm);
    this.pivot.vadd(arm, body.position);
    this.axis.scale(spinRadPerS, body.angularVelocity).cross(arm, body.velocity);
    const swingPerSecond = (2000 * Math.PI * Math.cos(phase)) / slideMs;
    body.velocity.addScaledVector(swingPerSecond, turn.vmult(this.slide, swing), body.velocity);
  }
}
