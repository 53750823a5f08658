import type { ArenaSpec, ShipSpec, Weapon } from "@wardroom/physics";
import type { Object3D, Raycaster, Vector3 } from "three";

export interface ShipSubject {
  ship: ShipSpec;
  /** The livery, as `#rrggbb`. */
  colour: string;
  /** Whether to draw the turrets' arcs. */
  arcs?: boolean;
  /** Both turrets carry it, and fire it at a target at its own pace. */
  weapon?: Weapon;
}

export interface ArenaSubject {
  arena: ArenaSpec;
  /** The obstacle to light up, with its copies, by its place in the arena's list. */
  selected?: number | undefined;
}

export type Subject = ShipSubject | ArenaSubject;

/** Where the camera starts. It keeps the angle that a drag gave it for as long as exhibits share one of these. */
export interface Vantage {
  /** From the exhibit's centre towards the camera. */
  from: Vector3;
  zooms: boolean;
}

/** A subject, built in 3D. */
export interface Exhibit extends Object3D {
  readonly vantage: Vantage;
  /** The ball that the camera keeps in view. */
  readonly centre: Vector3;
  readonly radiusM: number;
  /** Whether it changes by itself. If not, it is drawn only when the camera moves. */
  readonly moves: boolean;
  update?(nowMs: number, elapsedMs: number): void;
  /** The obstacle that a ray meets first, by its place in the arena's list. */
  pick?(ray: Raycaster): number | undefined;
}
