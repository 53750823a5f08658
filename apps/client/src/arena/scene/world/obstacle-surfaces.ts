import type { ObstacleLook, ObstacleSpec } from "@wardroom/physics";
import type { ShaderMaterial } from "three";
import type { Lighting } from "../lighting.ts";

/** `face` and `halves` are in metres: a point on a flat face, with x along its longer side, and how far it reaches. */
const BUILT = `
  #ifdef BALL
    float radius = size.x;
    vec2 face = radius * vec2(abs(atan(local.z, local.x)), asin(clamp(local.y / radius, -1.0, 1.0)));
    vec2 halves = radius * vec2(100.0, 1.2);
  #else
    vec2 face = alongFace(local, normal);
    vec2 halves = alongFace(0.5 * size, normal);
    if (halves.y > halves.x) { face = face.yx; halves = halves.yx; }
  #endif
  vec2 pixel = fwidth(face) + 1e-4;
  vec2 toEdge = halves - abs(face);
  float frameM = min(1.3, 0.22 * halves.y);
  float frame = 1.0 - within(face.x, halves.x - frameM, pixel.x) * within(face.y, halves.y - frameM, pixel.y);
  float lamp = within(toEdge.y - 0.5 * frameM, 0.16 * frameM, pixel.y);
`;

const ROUGH = `
  float cloud;
  float patches = 0.0;
  vec4 relief = ground(local / (40.0 + 1.3 * min(size.x, 50.0)) + seed, normal, cloud);
  if (FINE == 1) relief += 0.45 * ground(local / 17.0, normal, patches);
  vec3 slope = relief.xyz - normal * dot(relief.xyz, normal);
`;

/** Each sets `albedo`, and may set `gloss`, add to `glow` and bend `normal`. No detail stands out from the collider. */
const LOOKS: Record<ObstacleLook, string> = {
  rock: `${ROUGH}
    normal += 1.7 * slope;
    albedo = mix(vec3(0.15, 0.15, 0.17), vec3(0.27, 0.18, 0.12), clamp(seed + 1.5 * cloud, 0.0, 1.0));
    albedo *= max(0.3, 1.0 + 1.1 * relief.w + 0.5 * patches);
    gloss = 0.02;`,
  ice: `${ROUGH}
    normal += 0.6 * slope;
    float crack = 1.0 - smoothstep(0.0, 0.035, abs(cloud + 0.1 * patches));
    albedo = mix(vec3(0.14, 0.36, 0.56), vec3(0.5, 0.66, 0.8), smoothstep(-0.3, 0.25, relief.w));
    albedo *= 1.0 - 0.55 * crack;
    glow = vec3(0.01, 0.035, 0.07) + crack * vec3(0.0, 0.07, 0.14);
    gloss = 0.8;`,
  metal: `${BUILT}
    albedo = vec3(0.24, 0.275, 0.34) * plates(face / vec2(9.0, 4.5) + 0.5);
    if (FINE == 1) albedo *= 0.6 + 0.8 * texture2D(grain, face / 70.0 + seed).a;
    // Decks of windows run along a face, between ribs.
    float decks = max(1.0, floor(halves.y / 7.0));
    float offDeck = (fract(0.5 * decks * (face.y / halves.y + 1.0)) - 0.5) * 2.0 * halves.y / decks;
    float rib = ruled(face.x / 24.0 + 0.5, 0.035);
    float deck = within(offDeck, 1.5, pixel.y) * step(4.0, halves.y) * within(face.x, halves.x - 3.0, pixel.x);
    float window = deck * (1.0 - rib) * within(offDeck, 0.55, pixel.y) * ruled(face.x / 2.4 + 0.5, 0.3);
    float cabin = hash(vec2(floor(face.x / 4.8), floor(0.5 * decks * face.y / halves.y + 0.5 * decks)) + floor(90.0 * seed));
    albedo = mix(albedo, vec3(0.03, 0.04, 0.06), deck);
    albedo = mix(albedo, vec3(0.05, 0.06, 0.09), max(frame, rib));
    glow = window * (cabin > 0.3 ? vec3(2.2, 1.35, 0.5) * cabin : vec3(0.02, 0.06, 0.1));
    glow += lamp * ruled(face.x / 8.0, 0.16) * vec3(0.3, 1.5, 2.4);`,
  solar: `${BUILT}
    vec2 panel = (face + halves) / (2.0 * halves) * max(vec2(1.0), floor(halves / 6.5));
    float spar = max(frame, max(ruled(panel.x, 0.025), ruled(panel.y, 0.025)));
    float wire = max(ruled(6.0 * panel.x, 0.04), ruled(4.0 * panel.y, 0.03));
    albedo = mix(vec3(0.012, 0.035, 0.16) * (0.7 + 0.8 * hash(floor(panel))), vec3(0.14, 0.24, 0.42), wire);
    albedo = mix(albedo, vec3(0.5, 0.32, 0.1), spar);
    glow = 0.12 * albedo;
    gloss = 1.0;`,
  hazard: `${BUILT}
    float stripe = ruled((face.x + face.y) / 9.0, 0.25);
    float middle = within(face.x, halves.x - 7.0, pixel.x) * within(face.y, halves.y - 7.0, pixel.y);
    albedo = mix(vec3(0.78, 0.42, 0.02), vec3(0.025), stripe);
    albedo = mix(albedo, vec3(0.3, 0.09, 0.04), max(middle, 0.0)) * plates(face / vec2(9.0, 4.5));
    if (FINE == 1) albedo *= 0.55 + 0.9 * texture2D(grain, face / 40.0 + seed).a;
    albedo = mix(albedo, vec3(0.08, 0.085, 0.1), frame);
    glow = 0.1 * albedo + lamp * ruled(face.x / 6.0, 0.14) * vec3(3.0, 0.4, 0.12);`,
};

/** For instances whose colour holds a number of their own in red, and in green whether they are lit up. */
export function surfaceOf({ look, shape }: ObstacleSpec, lighting: Lighting): ShaderMaterial {
  const varyings = `
    varying vec3 local;
    varying vec3 localNormal;
    varying vec3 world;
    varying vec3 sizeM;
    varying vec2 own;
    varying mat3 turn;`;
  return lighting.surface({
    defines: { BALL: shape === "ball" },
    vertexShader: `${varyings}
      void main() {
        mat3 placed = mat3(instanceMatrix);
        vec3 size = sizeM = vec3(length(placed[0]), length(placed[1]), length(placed[2]));
        turn = mat3(placed[0] / size.x, placed[1] / size.y, placed[2] / size.z);
        own = instanceColor.rg;
        local = position * size;
        localNormal = normal;
        world = (instanceMatrix * vec4(position, 1.0)).xyz;
        gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
      }`,
    fragmentShader: `${varyings}
      void main() {
        // Rounded, because interpolation leaves the same number a little different at each pixel.
        vec3 size = floor(sizeM * 50.0 + 0.5) / 50.0 + 0.001;
        float seed = own.x;
        vec3 normal = normalize(localNormal);
        vec3 albedo;
        vec3 glow = vec3(0.0);
        float gloss = 0.3;
        ${LOOKS[look]}
        vec3 light = lit(albedo, normalize(turn * normal), world, gloss) + glow;
        // A trace of haze tells far from near.
        light = mix(light, 0.05 * nebula, min(0.4, distance(world, cameraPosition) / 2200.0));
        gl_FragColor = shown(light + own.y * (vec3(0.75, 0.36, 0.03) + light * vec3(1.0, 0.2, -0.6)));
      }`,
  });
}
