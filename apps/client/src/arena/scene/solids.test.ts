import { practiceCatalogue, standardCatalogue } from "@wardroom/games/arena";
import {
  copiesOf,
  Field,
  inArc,
  MOUNTS,
  muzzleOf,
  newPose,
  OBSTACLE_LOOKS,
  pointInBall,
  seededRandom,
  SHIP_LOOKS,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Box3, Matrix4, Raycaster, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { Lighting } from "./lighting.ts";
import { ShipModel } from "./ship-model.ts";
import { Arcs } from "./ships/arcs.ts";
import { ArenaExhibit } from "./showroom/arena-exhibit.ts";
import { RELIEF_M, RELIEF_SHARE } from "./world/obstacle-shapes.ts";
import { Obstacles } from "./world/obstacles.ts";

const lighting = new Lighting();
const { ships, arenas } = standardCatalogue();
const [corvette] = ships;

/** The corners and the middle of every triangle. */
function surfaceOf(geometry, matrix) {
  const positions = geometry.getAttribute("position");
  const corners = Array.from({ length: positions.count }, (_, at) =>
    new Vector3().fromBufferAttribute(positions, at).applyMatrix4(matrix),
  );
  const order = geometry.index?.array ?? Array.from(corners.keys());
  const middles = Array.from({ length: order.length / 3 }, (_, face) =>
    [0, 1, 2].reduce(
      (sum, corner) => sum.addScaledVector(corners[order[3 * face + corner]], 1 / 3),
      new Vector3(),
    ),
  );
  return [...corners, ...middles];
}

/** How far a point is from an obstacle's collider, outside it or inside. */
function strayOf(point, obstacle, timeMs) {
  const at = new Vec3(point.x, point.y, point.z);
  const outsideM = obstacle.gapTo(at, timeMs);
  if (obstacle.spec.shape === "ball" || outsideM > 0) return Math.abs(outsideM);
  const local = obstacle.bodyAt(timeMs).pointToLocalFrame(at).toArray();
  return Math.min(...obstacle.spec.sizeM.map((sideM, axis) => sideM / 2 - Math.abs(local[axis])));
}

function allowanceOf({ shape, look, radiusM }) {
  if (shape === "box") return 0.2;
  return look === "rock" || look === "ice" ? Math.min(RELIEF_M, RELIEF_SHARE * radiusM) : 0.005 * radiusM;
}

function expectDrawnAsTheyCollide(obstacles, timeMs) {
  const picture = new Obstacles(obstacles, lighting);
  picture.showAt(timeMs);
  expect(new Set(picture.batches.flatMap((batch) => batch.obstacles))).toEqual(new Set(obstacles));
  for (const batch of picture.batches) {
    expect(batch.count).toBe(batch.obstacles.length);
    batch.obstacles.forEach((obstacle, index) => {
      const points = surfaceOf(batch.geometry, batch.getMatrixAt(index, new Matrix4()));
      const strayM = Math.max(...points.map((point) => strayOf(point, obstacle, timeMs)));
      expect(strayM, JSON.stringify(obstacle.spec)).toBeLessThan(allowanceOf(obstacle.spec));
    });
  }
}

describe("what is drawn is what collides", () => {
  test.for([...arenas, ...practiceCatalogue().arenas])("in $name, well into a match", (arena) => {
    expectDrawnAsTheyCollide(new Field(arena, 7, []).obstacles, 12_345);
  });

  test.for(OBSTACLE_LOOKS)("for %s of any shape and size that turns, spins and slides", (look) => {
    const solids = [
      ...[3, 12, 19, 45, 150].map((radiusM) => ({ shape: "ball", radiusM })),
      ...[
        [3, 3, 3],
        [400, 3, 70],
      ].map((sizeM) => ({ shape: "box", sizeM })),
    ];
    const path = { at: [40, -20, 90], turnRad: [0.3, 1, -2], copies: 2, pivot: [5, 6, 7], axis: [1, 0, 0] };
    const motion = { spinRadPerS: 0.2, slide: [0, 30, 10], slideMs: 7000 };
    expectDrawnAsTheyCollide(
      solids.flatMap((solid) => copiesOf({ ...solid, ...path, ...motion, look })),
      4321,
    );
  });

  test.for(SHIP_LOOKS)("a %s of any radius fills its ball, and nothing of it sticks out", (look) => {
    for (const radiusM of [3, 8]) {
      const spec = { ...corvette, look, radiusM };
      const model = new ShipModel(spec, "#ff7a5c", lighting);
      model.swingTurret("upper", { yaw: 0, pitch: Math.PI / 2 }, Infinity);
      model.updateMatrixWorld();
      const points = [model.hull, model.turrets.upper, model.turrets.lower].flatMap((mesh) =>
        surfaceOf(mesh.geometry, mesh.matrixWorld),
      );
      expect(Math.max(...points.map((point) => point.length()))).toBeLessThan(1.02 * radiusM);
      const size = new Box3().setFromPoints(points).getSize(new Vector3());
      expect(Math.min(size.x, size.z)).toBeGreaterThan(0.8 * 2 * radiusM);
      for (const mount of MOUNTS) {
        const pivot = model.turrets[mount].getWorldPosition(new Vector3());
        expect(pivot.distanceTo(muzzleOf(newPose(), spec, mount, new Vec3()))).toBeCloseTo(0);
      }
    }
  });
});

test.for(ships)("the arcs drawn for $name cover the sky that its turrets can fire at", (ship) => {
  const arcs = new Arcs(ship, lighting, "whole");
  arcs.updateMatrixWorld();
  const random = seededRandom(1);
  for (let tried = 0; tried < 40; tried++) {
    const way = pointInBall(random, 1).unit();
    const ray = new Raycaster(new Vector3(), new Vector3().copy(way));
    const drawn = MOUNTS.filter((mount) => ray.intersectObject(arcs.getObjectByName(mount)).length > 0);
    expect(drawn).toEqual(MOUNTS.filter((mount) => inArc(newPose(), ship, mount, way)));
  }
});

test("a click in a preview picks the listed obstacle under it, wherever its copies have moved to", () => {
  const mill = arenas.find(({ key }) => key === "mill");
  const moons = mill.obstacles.findIndex(({ look }) => look === "ice");
  const exhibit = new ArenaExhibit({ arena: mill }, lighting);
  const pickAbove = ({ x, y, z }) =>
    exhibit.pick(new Raycaster(new Vector3(x, y + 50, z), new Vector3(0, -1, 0), 0, 60));
  const moon = copiesOf(mill.obstacles[moons])[4];
  const first = moon.bodyAt(0).position.clone();
  expect(pickAbove(first)).toBe(moons);
  exhibit.update(4000);
  expect(pickAbove(first)).toBeUndefined();
  expect(pickAbove(moon.bodyAt(4000).position)).toBe(moons);
});
