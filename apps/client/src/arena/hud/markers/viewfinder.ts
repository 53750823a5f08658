import { type PerspectiveCamera, Vector3, type Vector3Like } from "three";

const VISIBLE = 0.97;
/** A direction is marked as a point this far away. */
const FAR_M = 100_000;

/** In CSS pixels from the centre of the screen. */
export interface Spot {
  x: number;
  y: number;
  /** If not, the spot is on the rim, in the direction to turn. */
  onScreen: boolean;
  pixelsPerMetre: number;
}

const seen = new Vector3();

/** Finds where things stand on the screen. Every answer is the same object, so use one before asking again. */
export class Viewfinder {
  private readonly spot: Spot = { x: 0, y: 0, onScreen: false, pixelsPerMetre: 0 };
  private halfWidth = 1;
  private halfHeight = 1;

  constructor(private readonly camera: PerspectiveCamera) {}

  fit(width: number, height: number): void {
    this.halfWidth = Math.max(1, width / 2);
    this.halfHeight = Math.max(1, height / 2);
  }

  spotOf(point: Vector3Like): Readonly<Spot> {
    const { camera, spot, halfWidth, halfHeight } = this;
    seen.copy(point).applyMatrix4(camera.matrixWorldInverse);
    spot.pixelsPerMetre = halfHeight / Math.tan((camera.fov * Math.PI) / 360) / -seen.z;
    spot.x = seen.x * spot.pixelsPerMetre;
    spot.y = -seen.y * spot.pixelsPerMetre;
    spot.onScreen =
      seen.z < 0 && Math.abs(spot.x) < VISIBLE * halfWidth && Math.abs(spot.y) < VISIBLE * halfHeight;
    if (!spot.onScreen) this.putOnRim(Math.atan2(-seen.y, seen.x));
    return spot;
  }

  towards(direction: Vector3Like): Readonly<Spot> {
    return this.spotOf(seen.copy(direction).setLength(FAR_M).add(this.camera.position));
  }

  /** The rim is an ellipse that clears the instruments, whichever way up the screen is held. */
  private putOnRim(angle: number): void {
    const { spot, halfWidth, halfHeight } = this;
    const across = Math.cos(angle);
    const down = Math.sin(angle);
    const wide = Math.min(0.7 * halfWidth, halfHeight);
    const high = Math.min(0.5 * halfHeight, 0.55 * halfWidth);
    const reach = 1 / Math.sqrt((across / wide) ** 2 + (down / high) ** 2);
    spot.x = across * reach;
    spot.y = down * reach;
    spot.pixelsPerMetre = 0;
  }
}
