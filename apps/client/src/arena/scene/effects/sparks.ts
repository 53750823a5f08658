import { nth } from "@wardroom/physics";
import { Color, Vector3, type Vector3Like } from "three";
import type { Lighting } from "../lighting.ts";
import { type Burst, BURSTS, type Spray } from "./bursts.ts";
import { FIRE, type Flares, GLOW } from "./flares.ts";
import { Pool } from "./pool.ts";
import type { Streaks } from "./streaks.ts";

const CAPACITY = 700;
/** A spark is drawn from where it was this share of its life ago. */
const SPARK_TAIL = 0.07;

const centre = new Vector3();
const head = new Vector3();
const tail = new Vector3();
const cooled = new Color();

/** The share of its way that a particle has flown. It starts fast and settles. */
function spreadAt(age: number): number {
  return 1 - (1 - Math.max(0, age)) ** 3;
}

/** The particles of every burst. */
export class Sparks {
  private readonly pool = new Pool(CAPACITY, () => ({
    origin: new Vector3(),
    drift: new Vector3(),
    /** From the centre to where it ends. */
    way: new Vector3(),
    spray: nth<Spray>(BURSTS.muzzle, 0),
    scale: 1,
    seed: Math.random(),
    ageMs: 0,
  }));

  constructor(
    private readonly lighting: Lighting,
    private readonly flares: Flares,
    private readonly streaks: Streaks,
  ) {}

  /** The whole burst moves on at `drift` metres a second. */
  emit(burst: Burst, at: Vector3Like, drift: Vector3Like, scale: number = 1): void {
    for (let index = 0; index < burst.length; index++) {
      const spray = nth(burst, index);
      const reachM = (scale * spray.speedMps * spray.lifeMs) / 2000;
      for (let count = 0; count < spray.count * this.lighting.budget.particleShare; count++) {
        const particle = this.pool.take();
        particle.origin.copy(at);
        particle.drift.copy(drift);
        particle.way.randomDirection().multiplyScalar(reachM * (0.25 + 0.75 * Math.random()));
        particle.spray = spray;
        particle.scale = scale;
        particle.ageMs = 0;
      }
    }
  }

  /** A particle is drawn before it ages, so that even a slow page shows it once. */
  draw(elapsedMs: number): void {
    const { pool, flares, streaks } = this;
    for (let index = pool.live - 1; index >= 0; index--) {
      const particle = pool.at(index);
      const { shape, colour, lifeMs } = particle.spray;
      const age = particle.ageMs / lifeMs;
      const left = 1 - age;
      // A slow frame gathers many flashes that would have come one by one, and together they would blind.
      const light = left * left * Math.min(1, lifeMs / (4 * elapsedMs + 1));
      const radiusM = particle.spray.radiusM * particle.scale;
      centre.copy(particle.origin).addScaledVector(particle.drift, particle.ageMs / 1000);
      head.copy(centre).addScaledVector(particle.way, spreadAt(age));
      if (shape === "spark") {
        tail.copy(centre).addScaledVector(particle.way, spreadAt(age - SPARK_TAIL) - 0.02);
        streaks.lay(head, tail, radiusM, colour, 1.5 * left, 0, 0.3);
      } else if (shape === FIRE) {
        cooled.setRGB(colour.r, colour.g * (0.4 + 0.6 * left), colour.b * left);
        flares.lay(head, radiusM * (0.4 + 0.6 * spreadAt(age)), cooled, 0.6 * light, FIRE, particle.seed);
      } else {
        flares.lay(
          head,
          shape === GLOW ? radiusM : radiusM * (0.15 + 0.85 * spreadAt(age)),
          colour,
          1.15 * light,
          shape,
        );
      }
      particle.ageMs += elapsedMs;
      if (particle.ageMs >= lifeMs) pool.free(index);
    }
  }
}
