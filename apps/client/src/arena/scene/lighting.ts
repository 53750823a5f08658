import {
  AdditiveBlending,
  Color,
  DoubleSide,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Vector3,
} from "three";
import { grainTexture } from "./grain.ts";
import { BUDGETS, type Budget } from "./quality.ts";

const SUN_DIRECTION = new Vector3(0.66, 0.58, 0.48).normalize();

const UNIFORMS = `
  uniform vec3 sun;
  uniform vec3 nebula;
  uniform sampler2D grain;
  uniform float halfHeightPx;
`;

const SHADING = `
  /** From light to what a screen shows. Bright colours roll off to white, and a steep curve deepens shadows. */
  vec4 shown(vec3 light) { return vec4(pow(1.0 - exp(-1.5 * max(light, 0.0)), vec3(0.56)), 1.0); }

  /** A warm sun, the nebula's glow from the other side, and a little from the eye so that nothing is lost in the dark. */
  vec3 lit(vec3 albedo, vec3 normal, vec3 world, float gloss) {
    vec3 eye = normalize(cameraPosition - world);
    float sunward = dot(normal, sun);
    float facing = clamp(dot(normal, eye), 0.0, 1.0);
    vec3 sunlight = vec3(1.8, 1.6, 1.32) * max(sunward, 0.0);
    vec3 glow = nebula * (0.26 - 0.18 * sunward + 0.08 * normal.y) + vec3(0.09, 0.1, 0.13) * (0.4 + facing);
    vec3 light = albedo * (sunlight + glow);
    if (FINE == 0) return light;
    float highlight = pow(max(dot(normal, normalize(eye + sun)), 0.0), 36.0);
    return light + gloss * highlight * sunlight + (0.1 + 0.4 * gloss) * pow(1.0 - facing, 4.0) * nebula;
  }

  float hash(vec2 cell) {
    vec3 mixed = fract(cell.xyx * 0.1031 + 0.37);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
  }

  /** 1 within \`reach\` of zero and 0 beyond, blurred over one pixel so that it does not shimmer. */
  float within(float away, float reach, float pixel) {
    return clamp((reach - abs(away)) / pixel + 0.5, 0.0, min(1.0, 2.0 * reach / pixel));
  }

  /** Lines on the whole numbers. */
  float ruled(float at, float reach) { return within(fract(at + 0.5) - 0.5, reach, fwidth(at) + 1e-5); }

  /** The shade of hull plates laid like bricks, each a unit square. */
  float plates(vec2 at) {
    vec2 pixel = fwidth(at) + 1e-5;
    at.x += hash(vec2(floor(at.y)));
    vec2 toSeam = fract(at + 0.5) - 0.5;
    float seam = max(within(toSeam.x, 0.012, pixel.x), within(toSeam.y, 0.02, pixel.y));
    return (0.74 + 0.26 * hash(floor(at))) * (1.0 - 0.65 * seam);
  }

  /** Of three coordinates, the two that lie along a face. */
  vec2 alongFace(vec3 at, vec3 normal) {
    // Weighted, so that a face at 45 degrees does not flicker between two.
    vec3 across = abs(normal) * vec3(1.0, 1.013, 0.987);
    return across.x > max(across.y, across.z) ? at.zy : across.y > across.z ? at.zx : at.xy;
  }

  /** The grain, laid on from three sides so that it has no seam: a slope in xyz, and a height in w. */
  vec4 ground(vec3 at, vec3 normal, out float cloud) {
    vec3 share = normal * normal;
    share *= share;
    share /= length(share);
    vec4 x = share.x * (texture2D(grain, at.yz) - 0.5);
    vec4 y = share.y * (texture2D(grain, at.zx + 0.37) - 0.5);
    vec4 z = share.z * (texture2D(grain, at.xy + 0.71) - 0.5);
    cloud = x.a + y.a + z.a;
    return vec4(y.g + z.r, x.r + z.g, x.g + y.r, x.b + y.b + z.b);
  }
`;

type Shaders = ShaderMaterialParameters & { vertexShader: string; fragmentShader: string };

/** The light of one picture and what its quality may spend, which all its materials share. */
export class Lighting {
  budget: Budget = BUDGETS.high;
  private readonly materials = new Set<ShaderMaterial>();
  private readonly uniforms = {
    sun: { value: SUN_DIRECTION },
    nebula: { value: new Color() },
    grain: { value: grainTexture() },
    halfHeightPx: { value: 360 },
  };

  /** @param still Whether the player asks for less motion. */
  constructor(readonly still: boolean = false) {}

  /** Only the hue counts, so that no design can hide its obstacles in the dark or in the glare. */
  tint(sky: string): void {
    const colour = this.uniforms.nebula.value.set(sky).addScalar(0.005);
    colour.multiplyScalar(1.1 / (colour.r + 1.6 * colour.g + colour.b));
  }

  fit(budget: Budget, heightPx: number): void {
    // It is compiled in, because the slowest devices pay for both sides of a branch.
    if (budget.fineShading !== this.budget.fineShading) {
      for (const material of this.materials) {
        material.defines.FINE = Number(budget.fineShading);
        material.needsUpdate = true;
      }
    }
    this.budget = budget;
    this.uniforms.halfHeightPx.value = heightPx / 2;
  }

  /** Its shaders can use the uniforms and the functions above, and `FINE`. */
  surface({ uniforms, defines, vertexShader, fragmentShader, ...rest }: Shaders): ShaderMaterial {
    const material = new ShaderMaterial({
      defines: { FINE: Number(this.budget.fineShading), ...defines },
      uniforms: { ...this.uniforms, ...uniforms },
      vertexShader: UNIFORMS + vertexShader,
      fragmentShader: UNIFORMS + SHADING + fragmentShader,
      ...rest,
    });
    this.materials.add(material);
    material.addEventListener("dispose", () => this.materials.delete(material));
    return material;
  }

  /** A surface that only adds light to what lies behind it. */
  glow(shaders: Shaders): ShaderMaterial {
    const adding = { transparent: true, depthWrite: false, blending: AdditiveBlending };
    return this.surface({ ...adding, side: DoubleSide, forceSinglePass: true, ...shaders });
  }

  dispose(): void {
    this.uniforms.grain.value.dispose();
  }
}
