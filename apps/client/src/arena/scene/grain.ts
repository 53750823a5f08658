import { between, clamp, nth, type Random, seededRandom } from "@wardroom/physics";
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from "three";

/** A power of two, so that a mask wraps a coordinate. */
const SIDE = 256;
const CRATERS = 150;

function indexOf(x: number, y: number): number {
  return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
}

/** Noise that tiles, from about -0.5 to 0.5. Each octave is `roughness` times as strong as the last. */
function clouds(random: Random, roughness: number): Float32Array {
  const heights = new Float32Array(SIDE * SIDE);
  for (let cell = SIDE / 4, strength = 0.55; cell >= 2; cell /= 2, strength *= roughness) {
    const cells = SIDE / cell;
    const corners = Float32Array.from({ length: cells * cells }, () => random() - 0.5);
    const corner = (x: number, y: number): number => nth(corners, (y % cells) * cells + (x % cells));
    for (let y = 0; y < SIDE; y++) {
      const top = Math.floor(y / cell);
      const down = MathUtils.smoothstep(y / cell, top, top + 1);
      for (let x = 0; x < SIDE; x++) {
        const left = Math.floor(x / cell);
        const across = MathUtils.smoothstep(x / cell, left, left + 1);
        const above = MathUtils.lerp(corner(left, top), corner(left + 1, top), across);
        const below = MathUtils.lerp(corner(left, top + 1), corner(left + 1, top + 1), across);
        const index = indexOf(x, y);
        heights[index] = nth(heights, index) + strength * MathUtils.lerp(above, below, down);
      }
    }
  }
  return heights;
}

function digCrater(heights: Float32Array, random: Random): void {
  const radius = 2.5 + 24 * random() ** 7;
  const depth = radius * between(random, 0.006, 0.016);
  const [centreX, centreY] = [Math.floor(random() * SIDE), Math.floor(random() * SIDE)];
  const reach = Math.ceil(1.6 * radius);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const index = indexOf(centreX + x, centreY + y);
      const out = Math.sqrt(x * x + y * y) / radius;
      const rim = 0.3 * Math.exp(-16 * (out - 1) ** 2);
      heights[index] = nth(heights, index) + depth * (rim - Math.max(0, 1 - out ** 3));
    }
  }
}

function makeTexels(): Uint8Array {
  const random = seededRandom(11);
  const [cloud, ground] = [clouds(random, 0.56), clouds(random, 0.55)];
  for (let crater = 0; crater < CRATERS; crater++) digCrater(ground, random);
  const byte = (value: number): number => 255 * clamp(0.5 + value, 0, 1);
  const height = (x: number, y: number): number => nth(ground, indexOf(x, y));
  const texels = new Uint8Array(4 * SIDE * SIDE);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const index = indexOf(x, y);
      texels[4 * index] = byte(4 * (height(x - 1, y) - height(x + 1, y)));
      texels[4 * index + 1] = byte(4 * (height(x, y - 1) - height(x, y + 1)));
      texels[4 * index + 2] = byte(0.8 * height(x, y));
      texels[4 * index + 3] = byte(nth(cloud, index));
    }
  }
  return texels;
}

let texels: Uint8Array | undefined;

/** The picture's only texture. Red and green are the slope of cratered ground, blue its height, and alpha is cloud. */
export function grainTexture(): DataTexture {
  const texture = new DataTexture((texels ??= makeTexels()), SIDE, SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}
