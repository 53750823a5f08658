import { Group } from "three";
import type { Lighting } from "../lighting.ts";
import { assembled, PLATE, type Part, SOOT, turned, wing } from "../plating.ts";
import { Debris } from "./debris.ts";
import { Flares } from "./flares.ts";
import { Pieces } from "./pieces.ts";
import { Sparks } from "./sparks.ts";
import { Streaks } from "./streaks.ts";

/** Eight turrets, each with four of the quickest and longest-lived missiles that a design allows. */
const MOST_MISSILES = 128;

/** In metres, with its tail at the origin. */
function missileParts(): Part[] {
  return [
    [turned([-3, 0], [-2.7, 0.2], [-2.2, 0.3]), "#ff4a2e", 0.6],
    [turned([-2.2, 0.3], [-0.3, 0.3]), PLATE],
    [turned([-0.3, 0.3], [0, 0.22], [0, 0]), SOOT],
    ...[0, 1, 2, 3].map((fin): Part => [
      wing([0.2, -1.1, -0.1, 0.05], [0.8, -0.3, 0.1, 0.02]).rotateZ((fin * Math.PI) / 2),
      SOOT,
    ]),
  ];
}

/** All that flies, burns or glows, in four draw calls. In each frame: `wipe`, lay whatever there is, then `finish`. */
export class Effects extends Group {
  readonly streaks: Streaks;
  readonly flares: Flares;
  readonly missiles: Pieces;
  readonly debris: Debris;
  readonly sparks: Sparks;

  constructor(readonly lighting: Lighting) {
    super();
    this.streaks = new Streaks(lighting);
    this.flares = new Flares(lighting);
    this.missiles = new Pieces(assembled(missileParts()), lighting, MOST_MISSILES);
    this.debris = new Debris(lighting);
    this.sparks = new Sparks(lighting, this.flares, this.streaks);
    this.streaks.renderOrder = this.flares.renderOrder = 2;
    this.add(this.streaks, this.flares, this.missiles, this.debris);
  }

  wipe(): void {
    this.streaks.wipe();
    this.flares.wipe();
    this.missiles.wipe();
  }

  /** Particles come last, so that when there is no room for everything it is never a shot that goes unseen. */
  finish(elapsedMs: number): void {
    this.sparks.draw(elapsedMs);
    this.debris.draw(elapsedMs);
  }
}
