import { Quaternion, Vector3, type Vector3Like } from "three";
import type { Lighting } from "../lighting.ts";
import { assembled, body, PLATE, SOOT, wing } from "../plating.ts";
import { Pieces } from "./pieces.ts";
import { Pool } from "./pool.ts";

const CAPACITY = 120;
const LIFE_MS = 4500;
const FASTEST_MPS = 20;
const SPIN_RAD_PER_MS = 0.004;

const turn = new Quaternion();

/** Torn plates, still hot along one edge, that tumble away and dwindle. */
export class Debris extends Pieces {
  private readonly pool = new Pool(CAPACITY, () => ({
    position: new Vector3(),
    velocity: new Vector3(),
    axis: new Vector3().randomDirection(),
    sizeM: 1,
    ageMs: 0,
  }));

  constructor(private readonly lighting: Lighting) {
    const shard = assembled([
      [wing([-0.6, -0.8, 0.6, 0.08], [0.7, 0.1, 0.5, 0.04]), PLATE],
      [body([-0.6, 0.1, 0.1], [0.9, 0.16, 0.2]).translate(-0.3, 0.1, 0), SOOT],
      [wing([-0.72, -0.7, 0.4, 0.05], [-0.6, -0.8, 0.6, 0.08]), "#ff6a1e", 3],
    ]);
    super(shard, lighting, CAPACITY);
  }

  scatter(count: number, sizeM: number, at: Vector3Like, drift: Vector3Like): void {
    for (let made = 0; made < count * this.lighting.budget.particleShare; made++) {
      const shard = this.pool.take();
      shard.position.copy(at);
      shard.velocity
        .randomDirection()
        .multiplyScalar(FASTEST_MPS * (0.3 + 0.7 * Math.random()))
        .add(drift);
      shard.sizeM = sizeM * (0.3 + 0.7 * Math.random());
      shard.ageMs = 0;
    }
  }

  draw(elapsedMs: number): void {
    const { pool } = this;
    this.wipe();
    for (let index = pool.live - 1; index >= 0; index--) {
      const shard = pool.at(index);
      turn.setFromAxisAngle(shard.axis, 1 + shard.ageMs * SPIN_RAD_PER_MS);
      this.lay(shard.position, turn, shard.sizeM * Math.min(1, 3 * (1 - shard.ageMs / LIFE_MS)));
      shard.position.addScaledVector(shard.velocity, elapsedMs / 1000);
      shard.ageMs += elapsedMs;
      if (shard.ageMs >= LIFE_MS) pool.free(index);
    }
  }
}
