import { between, pointInBall, seededRandom } from "@wardroom/physics";
import {
  BackSide,
  BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Mesh,
  Points,
  RingGeometry,
  SphereGeometry,
  Vector3,
  type Vector3Like,
} from "three";
import { preferences } from "../../preferences.ts";
import type { Lighting } from "../lighting.ts";

const SKY_M = 4400;
const STARS = 4200;
const PLANET_M = 480;
/** The axis of the galaxy's band, where the stars and the haze gather. */
const POLE = new Vector3(0.45, 0.85, 0.25).normalize();

const PLACED = `
  varying vec3 local;
  varying vec3 outwards;
  varying vec3 world;
  void main() {
    local = position;
    outwards = mat3(modelMatrix) * position;
    world = (modelMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

/** It fills the screen, so its broad shapes are worked out at the vertices, and only the wisps for each pixel. */
function haze(lighting: Lighting): Mesh {
  const material = lighting.surface({
    uniforms: { pole: { value: POLE } },
    side: BackSide,
    depthWrite: false,
    vertexShader: `
      uniform vec3 pole;
      varying vec3 way;
      varying vec3 tint;
      varying vec3 glare;
      varying float density;
      void main() {
        way = normalize(position);
        vec3 swirl = sin(3.1 * way.yzx + 1.7 * sin(4.3 * way.zxy + 1.0));
        float offBand = dot(way + 0.16 * swirl, pole);
        density = 0.28 + 0.55 * exp(-8.0 * offBand * offBand) + 0.14 * swirl.x * swirl.y;
        tint = mix(nebula, 0.8 * nebula.brg + vec3(0.12, 0.0, 0.1), 0.6 * smoothstep(0.0, 1.0, swirl.z));
        glare = vec3(0.3, 0.2, 0.11) * pow(max(dot(way, sun), 0.0), 28.0);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      varying vec3 way;
      varying vec3 tint;
      varying vec3 glare;
      varying float density;
      void main() {
        float cloud = 0.0;
        float wisp = 0.0;
        if (FINE == 1) {
          ground(0.6 * way, way, cloud);
          ground(1.5 * way + 0.07 * cloud, way, wisp);
        }
        float gas = max(0.0, density * (1.0 + 1.5 * cloud + 0.8 * wisp) + 0.25 * cloud);
        float dust = smoothstep(0.0, 0.2, wisp - 0.6 * cloud - 0.06) * smoothstep(0.35, 0.75, density);
        gas *= gas * (1.0 - 0.6 * dust);
        vec3 light = vec3(0.002, 0.0035, 0.009) + 0.15 * gas * tint + 0.02 * gas * gas * vec3(1.0, 0.85, 0.7);
        float fromSun = length(normalize(way) - sun);
        light += glare + vec3(1.0, 0.8, 0.55) * 2e-5 / (fromSun * fromSun * fromSun + 1e-6);
        gl_FragColor = shown(light);
      }`,
  });
  const mesh = new Mesh(new SphereGeometry(SKY_M, 64, 32), material);
  // After the solids, so that the pixels which they cover are skipped.
  mesh.renderOrder = 1;
  return mesh;
}

function stars(lighting: Lighting): Points {
  const random = seededRandom(1);
  const [at, colour] = [new Vector3(), new Color()];
  const [positions, lights]: [number[], number[]] = [[], []];
  for (let star = 0; star < STARS; star++) {
    at.copy(pointInBall(random, 1));
    if (star % 2 === 0) at.addScaledVector(POLE, -0.8 * at.dot(POLE));
    positions.push(...at.setLength(SKY_M * 0.95).toArray());
    const rank = random() ** 9;
    colour.setHSL(random() < 0.7 ? 0.6 : 0.08, 0.8, 0.85).multiplyScalar(between(random, 0.2, 0.7) + rank);
    lights.push(colour.r, colour.g, colour.b, 0.007 + 0.013 * rank);
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("light", new Float32BufferAttribute(lights, 4));
  const material = lighting.glow({
    vertexShader: `
      attribute vec4 light;
      varying vec3 tint;
      void main() {
        // A point too small to draw is drawn dimmer instead, or it would flicker.
        float pixels = light.w * halfHeightPx * min(1.0, 0.6 * projectionMatrix[1][1]);
        tint = light.rgb * min(1.0, pixels / 2.5);
        gl_PointSize = max(pixels, 2.5);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      varying vec3 tint;
      void main() {
        float inside = max(0.0, 1.0 - 2.0 * length(gl_PointCoord - 0.5));
        gl_FragColor = vec4(tint * inside * (0.4 + 1.6 * inside * inside), 1.0);
      }`,
  });
  return new Points(geometry, material);
}

/** A landmark, so that a crew can tell which way they are facing. */
function planet(lighting: Lighting): Group {
  const globe = lighting.surface({
    vertexShader: PLACED,
    fragmentShader: `
      varying vec3 local;
      varying vec3 outwards;
      varying vec3 world;
      void main() {
        vec3 normal = normalize(outwards);
        float storm = texture2D(grain, local.xy * vec2(0.4, 1.3)).a;
        float band = texture2D(grain, vec2(0.02 * local.z, 0.8 * local.y + 0.04 * storm)).a;
        vec3 albedo = mix(vec3(0.2, 0.09, 0.05) + 0.12 * nebula, vec3(0.62, 0.48, 0.32), smoothstep(0.25, 0.75, band));
        float day = smoothstep(-0.1, 1.0, dot(normal, sun));
        float air = pow(1.0 - clamp(dot(normal, normalize(cameraPosition - world)), 0.0, 1.0), 3.0);
        gl_FragColor = shown(albedo * (0.75 * day + 0.03 * nebula) + air * (nebula + 0.2) * (0.04 + 0.6 * day));
      }`,
  });
  const rings = lighting.surface({
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
    vertexShader: PLACED,
    fragmentShader: `
      varying vec3 local;
      varying vec3 outwards;
      void main() {
        float radius = length(local);
        float thickness = smoothstep(0.25, 0.7, texture2D(grain, vec2(1.4 * radius, 0.3)).a);
        thickness *= smoothstep(1.35, 1.45, radius) * (1.0 - smoothstep(2.05, 2.15, radius));
        float fromShadow = length(outwards - sun * min(0.0, dot(outwards, sun))) * radius / length(outwards);
        float day = 0.04 + smoothstep(0.96, 1.04, fromShadow);
        gl_FragColor = vec4(shown(vec3(0.5, 0.38, 0.26) * day).rgb, 0.7 * thickness);
      }`,
  });
  const group = new Group().add(
    new Mesh(new SphereGeometry(1, 56, 32), globe),
    new Mesh(new RingGeometry(1.3, 2.2, 64, 1).rotateX(Math.PI / 2), rings),
  );
  group.position.set(1750, -760, -2500);
  group.rotation.set(0.1, 0, 0.4);
  group.scale.setScalar(PLANET_M);
  return group;
}

/** Everything too far away to approach. */
export class Sky extends Group {
  readonly stars: Points;
  readonly planet: Group;

  constructor(lighting: Lighting) {
    super();
    this.add(haze(lighting), (this.stars = stars(lighting)), (this.planet = planet(lighting)));
  }

  surround(eye: Vector3Like): void {
    this.position.copy(eye);
    this.stars.visible = preferences.value.stars;
  }
}
