import { type ArenaSpec, Field, MAX_SHIPS, nth, SPAWN_RING_M, spawnPose } from "@wardroom/physics";
import {
  BufferGeometry,
  Color,
  Group,
  LineBasicMaterial,
  LineSegments,
  type Raycaster,
  Vector3,
} from "three";
import { liveryOf } from "../../liveries.ts";
import { Flares, RING } from "../effects/flares.ts";
import type { Lighting } from "../lighting.ts";
import { ObstacleBatch, Obstacles } from "../world/obstacles.ts";
import type { ArenaSubject, Exhibit, Vantage } from "./exhibit.ts";

const FROM_ABOVE: Vantage = { from: new Vector3(0.5, 0.45, 1), zooms: true };
const ROCKS_SEED = 1;
const CIRCLE_STEPS = 96;

/** Circles on the level where ships start, as a floor to judge heights by. */
function floor(radiusM: number): LineSegments {
  const points = [radiusM, SPAWN_RING_M].flatMap((circleM) =>
    Array.from({ length: 2 * CIRCLE_STEPS }, (_, end) =>
      new Vector3().setFromCylindricalCoords(circleM, (2 * Math.PI * Math.ceil(end / 2)) / CIRCLE_STEPS, 0),
    ),
  );
  const material = new LineBasicMaterial({ color: "#7fb4e6", transparent: true, opacity: 0.35 });
  return new LineSegments(new BufferGeometry().setFromPoints(points), material);
}

/** A whole arena from outside, with its bound and the places where four ships start. */
export class ArenaExhibit extends Group implements Exhibit {
  readonly vantage = FROM_ABOVE;
  readonly centre = new Vector3();
  readonly radiusM: number;
  readonly moves: boolean;
  private readonly arena: ArenaSpec;
  private readonly obstacles: Obstacles;

  constructor({ arena, selected }: ArenaSubject, lighting: Lighting) {
    super();
    const starts = Array.from({ length: MAX_SHIPS }, (_, ship) => spawnPose(ship, MAX_SHIPS).position);
    const { obstacles } = new Field(arena, ROCKS_SEED, starts);
    const marks = new Flares(lighting);
    starts.forEach((start, ship) => {
      const [at, tint] = [new Vector3().copy(start), new Color(liveryOf(ship).colour).convertLinearToSRGB()];
      marks.lay(at, 14, tint, 1.2, RING);
      marks.lay(at, 10, tint, 1.2);
    });
    this.arena = arena;
    this.radiusM = 0.68 * arena.radiusM;
    this.moves = !lighting.still && obstacles.some(({ moves }) => moves);
    this.obstacles = new Obstacles(obstacles, lighting, arena.obstacles[selected ?? -1]);
    this.add(this.obstacles, marks, floor(arena.radiusM));
  }

  update(nowMs: number): void {
    this.obstacles.showAt(nowMs);
  }

  pick(ray: Raycaster): number | undefined {
    const [{ object, instanceId } = {}] = ray.intersectObject(this.obstacles);
    if (!(object instanceof ObstacleBatch) || instanceId === undefined) return undefined;
    // A scattered rock is in no list.
    const place = this.arena.obstacles.indexOf(nth(object.obstacles, instanceId).spec);
    return place < 0 ? undefined : place;
  }
}
