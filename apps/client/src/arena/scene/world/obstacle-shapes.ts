import { nth, type ObstacleSpec, pointInBall, between, seededRandom } from "@wardroom/physics";
import { BoxGeometry, type BufferGeometry, IcosahedronGeometry, SphereGeometry, Vector3 } from "three";
import { ImprovedNoise } from "three/addons/math/ImprovedNoise.js";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";

/** The furthest that a boulder's drawn surface strays from the ball that collides. No ship is as small. */
export const RELIEF_M = 2.4;
/** On a small boulder, it is this share of the radius instead. */
export const RELIEF_SHARE = 0.12;
/** Boulders up to each of these radii share a shape. */
const GRADES_M = [12, 16, 20, 30, 45, 80, 150];
const FRACTURES = 26;

/** A unit ball with lumps and broken faces. Its shading shows their full depth, however little `relief` allows. */
function boulder(seed: number, relief: number, detail: number): BufferGeometry {
  const random = seededRandom(seed);
  const noise = new ImprovedNoise();
  const fractures = Array.from({ length: FRACTURES }, () => ({
    facing: new Vector3().copy(pointInBall(random, 1)).normalize(),
    depth: between(random, 0.86, 1.02),
  }));
  const geometry = mergeVertices(
    new IcosahedronGeometry(1, detail).deleteAttribute("uv").deleteAttribute("normal"),
  );
  const positions = geometry.getAttribute("position");
  const ways = Array.from({ length: positions.count }, (_, at) =>
    new Vector3().fromBufferAttribute(positions, at),
  );
  const heights = ways.map((way) => {
    const lump = (scale: number): number => noise.noise(way.x * scale + seed, way.y * scale, way.z * scale);
    const broken = fractures.map(({ facing, depth }) => depth / Math.max(0.01, facing.dot(way)));
    return Math.min(1.1 + 0.2 * lump(1.4), ...broken) + 0.05 * lump(3.5);
  });
  const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
  const raise = (share: number): void =>
    ways.forEach(({ x, y, z }, at) => {
      const radius = 1 + share * ((2 * (nth(heights, at) - lowest)) / (highest - lowest) - 1);
      positions.setXYZ(at, x * radius, y * radius, z * radius);
    });
  raise(0.17);
  geometry.computeVertexNormals();
  raise(relief);
  return geometry;
}

export function isBoulder(spec: ObstacleSpec): boolean {
  return spec.shape === "ball" && (spec.look === "rock" || spec.look === "ice");
}

function gradeOf(spec: ObstacleSpec): number {
  if (spec.shape === "box" || !isBoulder(spec)) return 0;
  return GRADES_M.find((gradeM) => spec.radiusM <= gradeM) ?? spec.radiusM;
}

/** Obstacles with the same key have the same unit shape and the same surface. */
export function batchKeyOf(spec: ObstacleSpec): string {
  return `${spec.look} ${spec.shape} ${gradeOf(spec)}`;
}

/** To be scaled by a box's size or a ball's radius. */
export function unitShapeOf(spec: ObstacleSpec): BufferGeometry {
  if (spec.shape === "box") return new BoxGeometry();
  if (!isBoulder(spec)) return new SphereGeometry(1, 48, 24);
  const gradeM = gradeOf(spec);
  // The flat faces between the vertices sag a little, which takes up the rest of the allowance.
  const relief = 0.85 * Math.min(RELIEF_SHARE, RELIEF_M / gradeM);
  return boulder(gradeM, relief, Math.round(Math.min(18, 5 + gradeM / 8)));
}
