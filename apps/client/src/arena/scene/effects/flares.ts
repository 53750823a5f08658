import type { Color, Vector3 } from "three";
import type { Lighting } from "../lighting.ts";
import { Quads } from "./quads.ts";

const CAPACITY = 1000;

export const GLOW = 0;
export const RING = 1;
export const FIRE = 2;
export type FlareShape = typeof GLOW | typeof RING | typeof FIRE;

/** Discs of light that face the camera: flashes, sparks, shock waves and fire. */
export class Flares extends Quads {
  constructor(lighting: Lighting) {
    const varyings = "varying vec2 at; varying vec4 tint; varying vec2 form;";
    const material = lighting.glow({
      vertexShader: `${varyings}
        attribute vec4 ball;
        attribute vec4 colour;
        attribute vec4 shape;
        void main() {
          vec3 seen = (viewMatrix * vec4(ball.xyz, 1.0)).xyz;
          float away = length(seen);
          float drawn = max(ball.w, 2.0 * away / (halfHeightPx * projectionMatrix[1][1]));
          // It dims when it is too small to draw, and when it is so near that it would blind.
          tint = vec4(colour.rgb, colour.a * sqrt(ball.w / drawn) * smoothstep(0.6, 3.5, away / drawn));
          at = position.xy;
          form = shape.xy;
          seen.xy += position.xy * drawn * step(0.004, tint.a);
          // Brought forward, so that what it lights does not cut it in half.
          gl_Position = projectionMatrix * vec4(seen * max(0.5, 1.0 - 0.5 * ball.w / away), 1.0);
        }`,
      fragmentShader: `${varyings}
        void main() {
          float inside = max(0.0, 1.0 - length(at));
          float heat = inside * inside * (0.6 + 1.8 * inside * inside);
          if (abs(form.x - ${RING}.0) < 0.5) heat = smoothstep(0.0, 0.035, inside) * (exp(-16.0 * inside) + 0.22 * exp(-3.0 * inside));
          if (abs(form.x - ${FIRE}.0) < 0.5) {
            float billow = textureLod(grain, 0.26 * at + form.y, 0.0).a;
            heat = smoothstep(0.0, 0.9, inside * (5.0 * billow - 1.4));
          }
          heat *= tint.a;
          gl_FragColor = vec4(tint.rgb * heat + 0.5 * max(0.0, heat - 0.8), 1.0);
        }`,
    });
    super(material, ["ball", "colour", "shape"], CAPACITY, 1);
  }

  /** Fires with different `seed`s billow differently. */
  lay(
    centre: Vector3,
    radiusM: number,
    colour: Color,
    light: number,
    shape: FlareShape = GLOW,
    seed: number = 0,
  ): void {
    const { numbers } = this;
    const at = this.claim();
    this.putPoint(at, centre);
    numbers[at + 3] = radiusM;
    this.putColour(at + 4, colour);
    numbers[at + 7] = light;
    numbers[at + 8] = shape;
    numbers[at + 9] = seed;
  }
}
