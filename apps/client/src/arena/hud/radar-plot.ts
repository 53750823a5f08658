import type { Vector3Like } from "three";

/** What is this far away shows halfway to the rim. Nothing is ever beyond the rim, and near things get the room. */
const HALF_RANGE_M = 170;
/** The disc is seen at a slant, so it is this much less high than wide. */
export const DISC_SLANT = 0.5;
const STALK_SHARE = Math.sqrt(1 - DISC_SLANT ** 2);

/** In the disc's radii from its centre, with y downwards. The stalk runs from `footY`, on the disc, to `y`. */
export interface Blip {
  x: number;
  footY: number;
  y: number;
}

/** `seen` is in the camera's frame, so ahead is up the disc. */
export function plot({ x, y, z }: Vector3Like, out: Blip): Blip {
  const scale = 1 / (Math.sqrt(x * x + y * y + z * z) + HALF_RANGE_M);
  out.x = x * scale;
  out.footY = z * scale * DISC_SLANT;
  out.y = out.footY - y * scale * STALK_SHARE;
  return out;
}
