import { type PerspectiveCamera, Vector3, type Vector3Like } from "three";

/** Shares of the half-screen. Off-screen markers ride an ellipse that clears the HUD's corners. */
const RIM = { x: 0.8, y: 0.62 };
const VISIBLE = 0.97;

/** In CSS pixels from the centre of the screen. */
export interface Spot {
  x: number;
  y: number;
  /** If not, the spot is on the rim, in the direction to turn. */
  onScreen: boolean;
  pixelsPerMetre: number;
}

const seen = new Vector3();

export function project(point: Vector3Like, camera: PerspectiveCamera, width: number, height: number): Spot {
  seen.copy(point).applyMatrix4(camera.matrixWorldInverse);
  const [halfWidth, halfHeight] = [width / 2, height / 2];
  const pixelsPerMetre = halfHeight / Math.tan((camera.fov * Math.PI) / 360) / -seen.z;
  const [x, y] = [seen.x * pixelsPerMetre, -seen.y * pixelsPerMetre];
  if (seen.z < 0 && Math.abs(x) < VISIBLE * halfWidth && Math.abs(y) < VISIBLE * halfHeight) {
    return { x, y, onScreen: true, pixelsPerMetre };
  }
  const angle = Math.atan2(-seen.y, seen.x);
  const [across, down] = [Math.cos(angle), Math.sin(angle)];
  const reach = 1 / Math.hypot(across / (RIM.x * halfWidth), down / (RIM.y * halfHeight));
  return { x: across * reach, y: down * reach, onScreen: false, pixelsPerMetre: 0 };
}
