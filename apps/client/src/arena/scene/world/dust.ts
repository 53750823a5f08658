import { seededRandom } from "@wardroom/physics";
import {
  AdditiveBlending,
  BufferGeometry,
  Float32BufferAttribute,
  LineSegments,
  ShaderMaterial,
  Vector3,
} from "three";

const MOTES = 260;
const CELL_M = 140;
const EASING_MS = 120;
/** Faster than this, the camera has cut to another view. */
const CUT_MPS = 400;

const moved = new Vector3();

/** Motes that stand still in space and streak past the camera: the only nearby sign of speed and drift. */
export class Dust extends LineSegments {
  /** The camera's. */
  private readonly velocity: Vector3;
  private readonly lastEye = new Vector3();

  constructor() {
    const random = seededRandom(3);
    const motes = Array.from({ length: MOTES }, () => [
      random() * CELL_M,
      random() * CELL_M,
      random() * CELL_M,
    ]);
    const velocity = new Vector3();
    super(
      new BufferGeometry()
        .setAttribute(
          "position",
          new Float32BufferAttribute(
            motes.flatMap((mote) => [...mote, ...mote]),
            3,
          ),
        )
        .setAttribute(
          "tail",
          new Float32BufferAttribute(
            motes.flatMap(() => [0, 1]),
            1,
          ),
        ),
      new ShaderMaterial({
        uniforms: { velocity: { value: velocity }, cell: { value: CELL_M } },
        transparent: true,
        depthWrite: false,
        blending: AdditiveBlending,
        vertexShader: `
          uniform vec3 velocity;
          uniform float cell;
          attribute float tail;
          varying float brightness;
          void main() {
            vec3 fromCamera = mod(position - cameraPosition, cell) - 0.5 * cell;
            brightness = (1.0 - 0.8 * tail) * max(0.0, 1.0 - 2.0 * length(fromCamera) / cell);
            vec3 at = cameraPosition + fromCamera + tail * (velocity * 0.045 + 0.05);
            gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
          }`,
        fragmentShader: `
          varying float brightness;
          void main() { gl_FragColor = vec4(vec3(0.6, 0.7, 0.85) * brightness, 1.0); }`,
      }),
    );
    this.velocity = velocity;
    this.frustumCulled = false;
  }

  follow(eye: Vector3, elapsedMs: number): void {
    if (elapsedMs <= 0) return;
    moved.subVectors(eye, this.lastEye).multiplyScalar(1000 / elapsedMs);
    this.lastEye.copy(eye);
    if (moved.length() < CUT_MPS) this.velocity.lerp(moved, 1 - Math.exp(-elapsedMs / EASING_MS));
  }
}
