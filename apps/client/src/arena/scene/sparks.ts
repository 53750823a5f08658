import { nth } from "@wardroom/physics";
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  Points,
  Vector3,
  type Vector3Like,
} from "three";
import { glowMaterial } from "./glow.ts";

const CAPACITY = 700;

export interface Burst {
  count: number;
  speedMps: number;
  sizeM: number;
  lifeMs: number;
  colour: Color;
}

export const BURSTS = {
  muzzle: [{ count: 1, speedMps: 0, sizeM: 1.1, lifeMs: 60, colour: new Color(1, 0.8, 0.45) }],
  rock: [
    { count: 1, speedMps: 0, sizeM: 5, lifeMs: 200, colour: new Color(0.9, 0.7, 0.5) },
    { count: 4, speedMps: 14, sizeM: 1, lifeMs: 500, colour: new Color(0.6, 0.5, 0.4) },
  ],
  hull: [
    { count: 1, speedMps: 0, sizeM: 6, lifeMs: 130, colour: new Color(1, 0.8, 0.5) },
    { count: 7, speedMps: 26, sizeM: 0.7, lifeMs: 420, colour: new Color(1, 0.65, 0.25) },
  ],
  explosion: [
    { count: 1, speedMps: 0, sizeM: 70, lifeMs: 500, colour: new Color(1, 0.9, 0.75) },
    { count: 26, speedMps: 9, sizeM: 13, lifeMs: 2000, colour: new Color(0.8, 0.26, 0.07) },
    { count: 150, speedMps: 42, sizeM: 1.3, lifeMs: 2600, colour: new Color(1, 0.7, 0.3) },
  ],
} satisfies Record<string, Burst[]>;

interface Spark {
  readonly position: Vector3;
  readonly velocity: Vector3;
  burst: Burst | undefined;
  ageMs: number;
}

function attribute(itemSize: number): BufferAttribute {
  return new BufferAttribute(new Float32Array(CAPACITY * itemSize), itemSize).setUsage(DynamicDrawUsage);
}

/** Every flash, spark and fireball, in one draw call. The oldest makes way when the pool is full. */
export class Sparks extends Points {
  private readonly buffers = { position: attribute(3), color: attribute(3), size: attribute(1) };
  private readonly pool = Array.from({ length: CAPACITY }, (): Spark => ({
    position: new Vector3(),
    velocity: new Vector3(),
    burst: undefined,
    ageMs: 0,
  }));
  private next = 0;

  constructor() {
    super(new BufferGeometry(), glowMaterial());
    for (const [name, buffer] of Object.entries(this.buffers)) this.geometry.setAttribute(name, buffer);
    this.frustumCulled = false;
  }

  emit(bursts: readonly Burst[], at: Vector3Like, drift: Vector3Like): void {
    for (const burst of bursts) {
      for (let count = 0; count < burst.count; count++) {
        const spark = nth(this.pool, this.next++ % CAPACITY);
        spark.position.copy(at);
        spark.velocity
          .randomDirection()
          .multiplyScalar(burst.speedMps * Math.random())
          .add(drift);
        spark.burst = burst;
        spark.ageMs = 0;
      }
    }
  }

  update(elapsedMs: number): void {
    const { position, color, size } = this.buffers;
    let live = 0;
    for (const spark of this.pool) {
      const { burst } = spark;
      if (!burst) continue;
      // A new spark is drawn where it was made, so that even a slow page shows it once.
      if (spark.ageMs > 0) spark.position.addScaledVector(spark.velocity, elapsedMs / 1000);
      const left = Math.max(0, 1 - spark.ageMs / burst.lifeMs);
      position.setXYZ(live, spark.position.x, spark.position.y, spark.position.z);
      color.setXYZ(live, burst.colour.r * left, burst.colour.g * left ** 2, burst.colour.b * left ** 3);
      size.setX(live++, burst.sizeM * (1.3 - 0.3 * left));
      spark.ageMs += elapsedMs;
      if (spark.ageMs >= burst.lifeMs) spark.burst = undefined;
    }
    this.geometry.setDrawRange(0, live);
    position.needsUpdate = color.needsUpdate = size.needsUpdate = true;
  }
}
