import type { Color, Vector3 } from "three";
import type { Lighting } from "../lighting.ts";
import { Quads } from "./quads.ts";

const CAPACITY = 1500;
/** A beam may pass close to the camera, so its width is worked out at several points along it. */
const SEGMENTS = 4;

/** A point on a trail. */
export interface Knot {
  readonly at: Vector3;
  radiusM: number;
  light: number;
}

/** Ribbons of light with a hot core, which face the camera: bolts, beams, flames and trails. */
export class Streaks extends Quads {
  constructor(lighting: Lighting) {
    const varyings = "varying vec3 seen; varying vec3 tint; varying float across; varying float light;";
    const material = lighting.glow({
      vertexShader: `${varyings}
        attribute vec4 start;
        attribute vec4 end;
        attribute vec4 colour;
        attribute vec4 widths;
        void main() {
          float along = 0.5 + 0.5 * position.y;
          vec3 from = (viewMatrix * vec4(start.xyz, 1.0)).xyz;
          vec3 to = (viewMatrix * vec4(end.xyz, 1.0)).xyz;
          seen = mix(from, to, along);
          // Far away it stays a few pixels wide, and dims a little instead.
          float width = mix(widths.x, widths.y, along);
          float drawn = max(width, 2.2 * length(seen) / (halfHeightPx * projectionMatrix[1][1]));
          seen += normalize(cross(to - from, from) + 1e-6) * position.x * drawn;
          across = position.x;
          tint = colour.rgb;
          light = mix(start.w, end.w, along) * (0.55 + 0.45 * width / drawn);
          gl_Position = projectionMatrix * vec4(seen, 1.0);
        }`,
      fragmentShader: `${varyings}
        void main() {
          float inside = max(0.0, 1.0 - across * across);
          // It fades where it would fill the view.
          float heat = light * inside * inside * smoothstep(2.0, 13.0, length(seen));
          gl_FragColor = vec4(tint * heat + 0.6 * max(0.0, heat * inside * inside - 0.6), 1.0);
        }`,
    });
    super(material, ["start", "end", "colour", "widths"], CAPACITY, SEGMENTS);
  }

  /** Its light runs from `light` to `endLight`, and its half-width from `radiusM` to `taper` times that. */
  // prettier-ignore
  lay(start: Vector3, end: Vector3, radiusM: number, colour: Color, light: number, endLight: number, taper: number): void {
    const { numbers } = this;
    const at = this.claim();
    this.putPoint(at, start);
    numbers[at + 3] = light;
    this.putPoint(at + 4, end);
    numbers[at + 7] = endLight;
    this.putColour(at + 8, colour);
    numbers[at + 12] = radiusM;
    numbers[at + 13] = radiusM * taper;
  }

  /** For the hundreds of lengths of trail in a frame. Numbers that were passed one by one would each be boxed. */
  join(start: Readonly<Knot>, end: Readonly<Knot>, colour: Color): void {
    const { numbers } = this;
    const at = this.claim();
    this.putPoint(at, start.at);
    numbers[at + 3] = start.light;
    this.putPoint(at + 4, end.at);
    numbers[at + 7] = end.light;
    this.putColour(at + 8, colour);
    numbers[at + 12] = start.radiusM;
    numbers[at + 13] = end.radiusM;
  }
}
