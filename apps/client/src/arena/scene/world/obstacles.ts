import { nth, type Obstacle, type ObstacleSpec, seededRandom } from "@wardroom/physics";
import { Color, Group, InstancedMesh, Matrix4, Quaternion, Vector3 } from "three";
import type { Lighting } from "../lighting.ts";
import { batchKeyOf, isBoulder, unitShapeOf } from "./obstacle-shapes.ts";
import { surfaceOf } from "./obstacle-surfaces.ts";

/** Boxes that overlap in one plane would flicker, so each is drawn a few of these smaller than its neighbour. */
const INSET_M = 0.06;
const INSETS = 7;

const position = new Vector3();
const turn = new Quaternion();
const tumble = new Quaternion();
const scale = new Vector3();
const matrix = new Matrix4();

/** Obstacles that look alike, in one draw call. */
export class ObstacleBatch extends InstancedMesh {
  private readonly moves: boolean;

  constructor(
    readonly obstacles: readonly Obstacle[],
    lighting: Lighting,
    selected: ObstacleSpec | undefined,
  ) {
    const { spec } = nth(obstacles, 0);
    super(unitShapeOf(spec), surfaceOf(spec, lighting), obstacles.length);
    this.moves = obstacles.some(({ moves }) => moves);
    this.frustumCulled = false;
    const random = seededRandom(obstacles.length);
    obstacles.forEach((obstacle, index) => {
      this.setColorAt(index, new Color(random(), Number(obstacle.spec === selected), 0));
      this.place(index, 0);
    });
  }

  showAt(timeMs: number): void {
    if (!this.moves) return;
    for (let index = 0; index < this.count; index++) {
      if (nth(this.obstacles, index).moves) this.place(index, timeMs);
    }
    this.instanceMatrix.needsUpdate = true;
    // A click's ray works it out again.
    this.boundingSphere = null;
  }

  private place(index: number, timeMs: number): void {
    const obstacle = nth(this.obstacles, index);
    const { spec } = obstacle;
    const body = obstacle.bodyAt(timeMs);
    const { x, y, z, w } = body.quaternion;
    turn.set(x, y, z, w);
    if (spec.shape === "ball") scale.setScalar(spec.radiusM);
    else scale.fromArray(spec.sizeM).subScalar(INSET_M * (index % INSETS));
    // Boulders that share a shape each show another side of it.
    if (isBoulder(spec))
      turn.multiply(tumble.set(Math.sin(index), Math.cos(2 * index), Math.sin(5 * index), 0.4).normalize());
    this.setMatrixAt(index, matrix.compose(position.copy(body.position), turn, scale));
  }
}

/** An arena's obstacles, drawn from the very bodies that collide. */
export class Obstacles extends Group {
  readonly batches: readonly ObstacleBatch[];

  constructor(obstacles: readonly Obstacle[], lighting: Lighting, selected?: ObstacleSpec) {
    super();
    const keys = new Set(obstacles.map(({ spec }) => batchKeyOf(spec)));
    this.batches = Array.from(keys, (key) => {
      const alike = obstacles.filter(({ spec }) => batchKeyOf(spec) === key);
      return new ObstacleBatch(alike, lighting, selected);
    });
    for (const batch of this.batches) this.add(batch);
  }

  showAt(timeMs: number): void {
    for (let batch = 0; batch < this.batches.length; batch++) nth(this.batches, batch).showAt(timeMs);
  }
}
