import { arcAxisOf, type Mount, MOUNTS, type ShipSpec } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Color, Group, Mesh, Object3D, SphereGeometry, Vector3 } from "three";
import type { Lighting } from "../lighting.ts";

export const ARC_TINTS: Record<Mount, Color> = {
  upper: new Color(1, 0.76, 0.36),
  lower: new Color(0.36, 0.85, 1),
};
/** How far inside its edge an arc fades away, where only the edge is shown. */
const FRINGE_RAD = 0.05;

/**
 * The sky that each turret covers, on a unit ball in the hull's frame. The upper one's edge is solid and the lower
 * one's is dashed, and ticks point to the side that is covered.
 */
export class Arcs extends Group {
  readonly brightness = { value: 1 };

  /** `whole` draws domes, to be seen from outside. A pilot looks out through them, and gets only their edges. */
  constructor(spec: ShipSpec, lighting: Lighting, extent: "whole" | "edges") {
    super();
    for (const mount of MOUNTS) {
      const { spreadRad } = spec.arcs[mount];
      const whole = extent === "whole";
      const depthRad = whole ? spreadRad : FRINGE_RAD;
      const material = lighting.glow({
        uniforms: {
          tint: { value: ARC_TINTS[mount] },
          brightness: this.brightness,
          depth: { value: depthRad },
        },
        defines: { DASHED: mount === "lower", WHOLE: whole },
        depthTest: whole,
        vertexShader: `
          uniform float depth;
          varying vec2 at;
          void main() {
            at = vec2(uv.x, uv.y * depth);
            gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
          }`,
        fragmentShader: `
          uniform vec3 tint;
          uniform float brightness;
          uniform float depth;
          varying vec2 at;
          void main() {
            float pixel = fwidth(at.y) + 1e-6;
            float edge = within(at.y - 1.5 * pixel, 0.7 * pixel, pixel);
            #ifdef WHOLE
              float ribs = ruled(24.0 * at.x, 0.012) * smoothstep(0.0, 0.6, depth - at.y);
              float cover = 0.025 + 0.14 * exp(-7.0 * at.y) + 0.16 * ribs;
              float dash = ruled(48.0 * at.x, 0.3);
            #else
              float cover = (1.0 - at.y / depth) * (0.07 + ruled(72.0 * at.x, 0.008) * step(at.y, 0.4 * depth));
              float dash = ruled(216.0 * at.x, 0.3);
            #endif
            #ifdef DASHED
              edge *= dash;
            #endif
            gl_FragColor = vec4(tint * brightness * (0.8 * edge + cover), 1.0);
          }`,
      });
      const rings = whole ? 20 : 1;
      const mesh = new Mesh(
        new SphereGeometry(1, 72, rings, 0, 2 * Math.PI, spreadRad - depthRad, depthRad),
        material,
      );
      mesh.quaternion.setFromUnitVectors(
        Object3D.DEFAULT_UP,
        new Vector3().copy(arcAxisOf(spec, mount, new Vec3())),
      );
      mesh.name = mount;
      this.add(mesh);
    }
  }
}
