import { between, pointInBall, seededRandom } from "@wardroom/physics";
import {
  BackSide,
  BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Points,
  RingGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { ImprovedNoise } from "three/addons/math/ImprovedNoise.js";
import { glowMaterial } from "./glow.ts";
import { paint } from "./paint.ts";

export const SUN_DIRECTION = new Vector3(0.62, 0.62, 0.48).normalize();

const SKY_M = 4000;
const STARS = 2600;
/** The axis of the galaxy's band, where the stars and the haze gather. */
const POLE = new Vector3(0.45, 0.85, 0.25).normalize();

const noise = new ImprovedNoise();

function haze(): Mesh {
  const [deep, blue, violet] = [new Color("#050a17"), new Color("#143a63"), new Color("#40265e")];
  const geometry = paint(new IcosahedronGeometry(SKY_M, 14), (at, colour) => {
    const { x, y, z } = at.normalize();
    const band = Math.exp(-7 * at.dot(POLE) ** 2);
    const clouds = 0.5 + noise.noise(x * 2.2, y * 2.2, z * 2.2) + 0.45 * noise.noise(x * 5, y * 5, z * 5);
    const tint = 0.5 + noise.noise(x * 1.3 + 9, y * 1.3, z * 1.3);
    colour.lerpColors(blue, violet, tint).lerp(deep, 1 - Math.max(0, clouds) * (0.08 + 0.6 * band));
  });
  return new Mesh(geometry, new MeshBasicMaterial({ vertexColors: true, side: BackSide, depthWrite: false }));
}

function stars(): Points {
  const random = seededRandom(1);
  const at = new Vector3();
  const colour = new Color();
  const positions = SUN_DIRECTION.clone()
    .multiplyScalar(SKY_M * 0.9)
    .toArray() as number[];
  const colours = [1, 0.9, 0.7];
  const sizes = [520];
  for (let star = 0; star < STARS; star++) {
    at.copy(pointInBall(random, 1));
    if (star % 2 === 0) at.addScaledVector(POLE, -0.8 * at.dot(POLE));
    positions.push(...at.setLength(SKY_M * 0.95).toArray());
    colour.setHSL(random() < 0.7 ? 0.6 : 0.09, 0.6, 0.85).multiplyScalar(between(random, 0.3, 1));
    colours.push(colour.r, colour.g, colour.b);
    sizes.push(14 + 30 * random() ** 6);
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("color", new Float32BufferAttribute(colours, 3))
    .setAttribute("size", new Float32BufferAttribute(sizes, 1));
  return new Points(geometry, glowMaterial());
}

/** A landmark, so that a crew can tell which way they are facing. */
function planet(): Group {
  const [rust, sand] = [new Color("#8d5a3f"), new Color("#dcb98a")];
  const globe = paint(new SphereGeometry(480, 40, 56), ({ y }, colour) => {
    colour.lerpColors(rust, sand, 0.55 + noise.noise(y / 55, 0.5, 0.5));
  });
  const rings = paint(new RingGeometry(640, 1000, 72, 14).rotateX(Math.PI / 2), (at, colour) => {
    colour.copy(sand).multiplyScalar(0.22 + 0.3 * noise.noise(at.length() / 38, 1.5, 0.5));
  });
  const group = new Group().add(
    new Mesh(globe, new MeshLambertMaterial({ vertexColors: true })),
    new Mesh(
      rings,
      new MeshBasicMaterial({ vertexColors: true, side: DoubleSide, transparent: true, opacity: 0.6 }),
    ),
  );
  group.position.set(-1900, -620, -2000);
  group.rotation.set(0.25, 0, -0.35);
  return group;
}

/** Everything too far away to approach. It moves with the camera. */
export function sky(): Group {
  return new Group().add(haze(), stars(), planet());
}
