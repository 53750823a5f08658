import {
  type BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  LatheGeometry,
  type ShaderMaterial,
  Vector2,
  Vector3,
} from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Lighting } from "./lighting.ts";

// The kit that ships, cockpits, missiles and pickups are built from. The nose points along -z.

export const PLATE = "#c3c9d3";
export const STEEL = "#687284";
export const SOOT = "#2a303c";
export const BRASS = "#c99a45";
export const GLASS = "#1479a8";

/** `glow` is the light that it gives off, as a multiple of its colour. */
export type Part = readonly [shape: BufferGeometry, colour: string, glow?: number];
export type Rib = readonly [z: number, halfWidth: number, halfHeight: number, y?: number];
export type Chord = readonly [x: number, front: number, back: number, halfThickness: number];

/** A skin stretched over eight-sided ribs. */
export function body(...ribs: Rib[]): BufferGeometry {
  // prettier-ignore
  const corners = [[1, 0.4], [0.55, 1], [-0.55, 1], [-1, 0.4], [-1, -0.4], [-0.55, -1], [0.55, -1], [1, -0.4]] as const;
  return new ConvexGeometry(
    ribs.flatMap(([z, width, height, y = 0]) =>
      corners.map(([across, up]) => new Vector3(across * width, y + up * height, z)),
    ),
  );
}

/** A level blade with sharp edges, out along x. */
export function wing(...chords: Chord[]): BufferGeometry {
  // prettier-ignore
  const corners = [[0, 0], [0.22, 1], [0.85, 1], [1, 0], [0.85, -1], [0.22, -1]] as const;
  return new ConvexGeometry(
    chords.flatMap(([x, front, back, thickness]) =>
      corners.map(([along, up]) => new Vector3(x, up * thickness, front + along * (back - front))),
    ),
  );
}

/** Turned about z, from nose to tail. */
export function turned(...profile: (readonly [z: number, radius: number])[]): BufferGeometry {
  const points = profile.map(([z, radius]) => new Vector2(radius, z));
  const shape = new LatheGeometry(points, 14).rotateX(Math.PI / 2).toNonIndexed();
  shape.computeVertexNormals();
  return shape;
}

/** The parts, and their mirror images on the other side. */
export function paired(...parts: Part[]): Part[] {
  return parts.flatMap((part): Part[] => [part, [part[0].clone().scale(-1, 1, 1), part[1], part[2] ?? 0]]);
}

export function assembled(parts: readonly Part[]): BufferGeometry {
  return mergeGeometries(
    parts.map(([given, colour, glow = 0]) => {
      const shape = (given.index ? given.toNonIndexed() : given).deleteAttribute("uv");
      const paint = [...new Color(colour).toArray(), glow];
      const paints = Array.from({ length: shape.getAttribute("position").count }, () => paint);
      return shape.setAttribute("paint", new Float32BufferAttribute(paints.flat(), 4));
    }),
  );
}

/** For anything `assembled`. `flash` is light added all over, and may be changed later. */
export function plating(
  lighting: Lighting,
  platesPerUnit: number,
  flash: Color = new Color(0),
): ShaderMaterial {
  const varyings = `
    varying vec4 coat;
    varying vec3 local;
    varying vec3 world;
    varying vec3 worldNormal;
    varying vec3 localNormal;`;
  return lighting.surface({
    uniforms: { flash: { value: flash }, platesPerUnit: { value: platesPerUnit } },
    // A mirrored part is inside out.
    side: DoubleSide,
    vertexShader: `${varyings}
      attribute vec4 paint;
      void main() {
        mat4 placed = modelMatrix;
        #ifdef USE_INSTANCING
          placed *= instanceMatrix;
        #endif
        coat = paint;
        local = vec3(abs(position.x), position.yz);
        localNormal = normal;
        worldNormal = mat3(placed) * normal;
        world = (placed * vec4(position, 1.0)).xyz;
        gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
      }`,
    fragmentShader: `${varyings}
      uniform vec3 flash;
      uniform float platesPerUnit;
      void main() {
        vec3 albedo = 0.8 * coat.rgb;
        if (FINE == 1 && platesPerUnit > 0.0) {
          vec2 face = alongFace(local, localNormal) * platesPerUnit;
          float wear = plates(face * vec2(0.5, 1.0) + 0.5) * (0.7 + 0.6 * texture2D(grain, 0.11 * face).a);
          if (coat.a == 0.0) albedo *= wear;
        }
        float gloss = min(0.45, 1.5 * length(coat.rgb));
        gl_FragColor = shown(lit(albedo, normalize(worldNormal), world, gloss) + coat.a * coat.rgb + flash);
      }`,
  });
}
