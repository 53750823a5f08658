import { nth } from "@wardroom/physics";
import { Color, type Object3D, Vector3 } from "three";
import type { Effects } from "../effects/effects.ts";
import type { Knot, Streaks } from "../effects/streaks.ts";
import type { Nozzle } from "./fittings.ts";

const MARKS = 20;
const MARK_EVERY_MS = 70;
/** A ship that moves further than this between marks has been put somewhere else, and leaves no trail to there. */
const JUMP_M = 60;
const FLAME = new Color(0.3, 0.6, 1);

const mouth = new Vector3();
const root: Knot = { at: mouth, radiusM: 0, light: 0 };
const tip = new Vector3();

/** One engine's flame, and the trail that it leaves in the ship's colour. */
export class Exhaust {
  /** A ring of where it has been, and how hard it burned there. */
  private readonly marks = Array.from({ length: MARKS }, () => ({
    at: new Vector3(),
    radiusM: 0,
    light: 0,
    burn: 0,
  }));
  private newest = 0;
  private sinceMarkMs = MARK_EVERY_MS;

  constructor(
    private readonly ship: Object3D,
    private readonly nozzle: Nozzle,
    private readonly colour: Color,
  ) {}

  /** `burn` runs from 0 to 1. */
  draw({ streaks, flares, lighting }: Effects, burn: number, elapsedMs: number): void {
    const { ship, nozzle, marks } = this;
    const radiusM = nozzle[3] * ship.scale.x;
    const flicker = lighting.still ? 1 : 0.92 + 0.16 * Math.random();
    mouth.fromArray(nozzle).applyMatrix4(ship.matrix);
    tip.fromArray(nozzle);
    tip.z += nozzle[3] * (1.5 + 9 * burn) * flicker;
    streaks.lay(mouth, tip.applyMatrix4(ship.matrix), radiusM * 1.15, FLAME, 1.5, 0, 0.35);
    flares.lay(mouth, radiusM * (1.7 + 1.5 * burn), FLAME, 0.35 + 0.45 * burn);

    this.sinceMarkMs += elapsedMs;
    if (this.sinceMarkMs >= MARK_EVERY_MS) {
      this.sinceMarkMs %= MARK_EVERY_MS;
      const mark = nth(marks, (this.newest = (this.newest + 1) % MARKS));
      mark.at.copy(mouth);
      mark.burn = 0.3 + 0.7 * burn;
    }
    root.radiusM = 0.7 * radiusM;
    this.drawTrail(streaks);
  }

  private drawTrail(streaks: Streaks): void {
    const { marks } = this;
    let from = root;
    for (let age = 0; age < MARKS; age++) {
      const mark = nth(marks, (this.newest + MARKS - age) % MARKS);
      const lengthM = from.at.distanceTo(mark.at);
      if (mark.burn === 0 || lengthM > JUMP_M) return;
      const left = 1 - (age + this.sinceMarkMs / MARK_EVERY_MS) / MARKS;
      // A ship at rest would pile its whole trail up in one spot.
      mark.light = 0.5 * mark.burn * left * left * Math.min(1, lengthM);
      mark.radiusM = root.radiusM;
      if (lengthM > 0.05) streaks.join(from, mark, this.colour);
      from = mark;
    }
  }
}
