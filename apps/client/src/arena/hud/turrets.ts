import { directionOf, inArc, type Mount, muzzleOf, nth, seatOf } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import type { MatchLink } from "../net/match-link.ts";

/** Wide enough for the lead that a gunner gives a crossing ship. */
const SIGHTS_CONE_RAD = (18 * Math.PI) / 180;

type Scene = Pick<MatchLink, "room" | "poses" | "setup" | "mark">;

const aim = new Vec3();
const muzzle = new Vec3();
const way = new Vec3();

export function isManned({ room }: Scene, ship: number, mount: Mount): boolean {
  const holder = room.state.seats.get(String(seatOf(ship, mount)))?.holder;
  return holder === "person" || holder === "bot";
}

/** The way that a turret points, in world space. */
export function aimOf({ room, poses }: Scene, ship: number, mount: Mount, out: Vec3): Vec3 {
  return nth(poses, ship).quaternion.vmult(directionOf(nth(room.state.ships, ship)[mount], out), out);
}

/** The enemy that a turret's gunner is aiming at, as far as can be told from its barrel. */
export function shipInSights(scene: Scene, ship: number, mount: Mount): number | undefined {
  if (!isManned(scene, ship, mount)) return undefined;
  aimOf(scene, ship, mount, aim);
  let best = Math.cos(SIGHTS_CONE_RAD);
  let sighted: number | undefined;
  for (let enemy = 0; enemy < scene.poses.length; enemy++) {
    const alignment = isEnemy(scene, ship, enemy) ? wayTo(scene, ship, mount, enemy).dot(aim) : -1;
    if (alignment < best) continue;
    best = alignment;
    sighted = enemy;
  }
  return sighted;
}

/** The enemy that a pilot should bring the guns to bear on: the marked one, or else the nearest. */
export function targetOf(scene: Scene, ship: number): number | undefined {
  const { poses, mark } = scene;
  const metresTo = (enemy: number): number =>
    nth(poses, enemy).position.distanceTo(nth(poses, ship).position);
  const enemies = [...poses.keys()].filter((enemy) => isEnemy(scene, ship, enemy));
  return mark?.ship ?? enemies.sort((a, b) => metresTo(a) - metresTo(b))[0];
}

/** Whether the enemy is within a turret's arc. */
export function bears(scene: Scene, ship: number, mount: Mount, enemy: number): boolean {
  const { spec } = nth(scene.setup.ships, ship);
  return inArc(nth(scene.poses, ship), spec, mount, wayTo(scene, ship, mount, enemy));
}

function isEnemy({ room }: Scene, ship: number, other: number): boolean {
  return other !== ship && nth(room.state.ships, other).hull > 0;
}

function wayTo({ poses, setup }: Scene, ship: number, mount: Mount, enemy: number): Vec3 {
  muzzleOf(nth(poses, ship), nth(setup.ships, ship).spec, mount, muzzle);
  nth(poses, enemy).position.vsub(muzzle, way);
  way.normalize();
  return way;
}
