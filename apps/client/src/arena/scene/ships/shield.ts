import { FrontSide, Mesh, SphereGeometry, Vector3, type Vector3Like } from "three";
import type { Lighting } from "../lighting.ts";

const FLASH_MS = 520;

/** A unit ball of cells, unseen until a shot sends a ripple across it. */
export class Shield extends Mesh {
  private readonly ripple: { from: { value: Vector3 }; age: { value: number } };

  constructor(lighting: Lighting) {
    const ripple = { from: { value: new Vector3() }, age: { value: 1 } };
    const varyings = "varying vec3 local; varying vec3 outwards; varying vec3 toEye;";
    const material = lighting.glow({
      uniforms: ripple,
      side: FrontSide,
      vertexShader: `${varyings}
        void main() {
          vec4 world = modelMatrix * vec4(position, 1.0);
          local = position;
          outwards = mat3(modelMatrix) * position;
          toEye = cameraPosition - world.xyz;
          gl_Position = projectionMatrix * viewMatrix * world;
        }`,
      fragmentShader: `${varyings}
        uniform vec3 from;
        uniform float age;
        void main() {
          vec3 normal = normalize(outwards);
          float away = distance(normal, from);
          float rim = pow(1.0 - clamp(dot(normal, normalize(toEye)), 0.0, 1.0), 2.5);
          float front = 4.0 * (away - 0.3 - 1.7 * age);
          float wave = exp(-front * front);
          vec3 weave = 3.2 * vec3(local.x + 0.58 * local.y, local.x - 0.58 * local.y, local.z + 0.58 * local.y);
          float cells = max(ruled(weave.x, 0.04), max(ruled(weave.y, 0.04), ruled(weave.z, 0.04)));
          float light = 0.05 + rim + wave * (0.2 + 0.7 * cells) + exp(-5.0 * away * away) * (1.0 - age);
          gl_FragColor = vec4(vec3(0.28, 0.66, 1.0) * light * (1.0 - age), 1.0);
        }`,
    });
    super(new SphereGeometry(1, 28, 18), material);
    this.ripple = ripple;
    this.visible = false;
  }

  /** `way` points from the ship to where the shot came from, in the world. */
  flash(way: Vector3Like): void {
    this.ripple.from.value.copy(way).normalize();
    this.ripple.age.value = 0;
    this.visible = false;
  }

  update(elapsedMs: number): void {
    // A new flash starts at its brightest, so that even a slow page shows it.
    if (this.visible) this.ripple.age.value += elapsedMs / FLASH_MS;
    this.visible = this.ripple.age.value < 1;
  }
}
