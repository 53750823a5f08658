import { Vec3 } from "cannon-es";
import { between, type Random } from "./random.ts";

// Apart from `random.ts`, which the lobby loads without the physics engine.
export function pointInBall(random: Random, radius: number, out: Vec3 = new Vec3()): Vec3 {
  do out.set(between(random, -1, 1), between(random, -1, 1), between(random, -1, 1));
  while (out.lengthSquared() > 1);
  return out.scale(radius, out);
}
