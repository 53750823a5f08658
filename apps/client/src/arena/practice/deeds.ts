import {
  directionOf,
  type Gun,
  inArc,
  type MatchSetup,
  MAX_HEAT,
  type Mount,
  MOUNTS,
  newPose,
  nth,
  shipOf,
  stationOf,
  toHull,
  type Weapon,
} from "@wardroom/physics";
import { type ArenaState, type Mark, readPose, type ShipState } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";

/** The target that stands still. */
export const STILL_TARGET = 1;
export const BEARING_RANGE_M = 120;
const ON_TARGET_RAD = 0.12;
const BRAKING_THRUST = -0.1;
/** Just after a change of seats, the turret is still swinging from where its last gunner left it. */
const SETTLING_MS = 500;

/** The range at one patch. */
export interface Moment {
  state: ArenaState;
  seat: number;
  mark: Mark | undefined;
  /** The page's copy, which is the one that the gauge shows. After a stall, the server's is cooler. */
  gun: Pick<Gun, "heat" | "overheated"> | undefined;
  timeMs: number;
}

function wayBetween(from: ShipState, to: ShipState): Vec3 {
  return new Vec3(to.x - from.x, to.y - from.y, to.z - from.z);
}

function angleBetween(a: Vec3, b: Vec3): number {
  return Math.atan2(a.cross(b).length(), a.dot(b));
}

/** What the learner has done since a lesson began. */
export class Deeds {
  speedMps = 0;
  /** The fastest that the ship was going with its brakes on. */
  brakedFromMps = 0;
  readonly turnedRad = { pitch: 0, yaw: 0, roll: 0 };
  pickups = 0;
  /** With the still target in range and in both arcs. */
  bearingMs = 0;
  /** The furthest that the turret has been from where it began. */
  sweptRad = 0;
  onTargetMs = 0;
  readonly hits: Record<Weapon["kind"], number> = { bolt: 0, beam: 0, pulse: 0, missile: 0 };
  /** The deepest fall in the ship's power, as a share of all that it holds. */
  drainedShare = 0;
  heatShare = 0;
  overheating: "not yet" | "now" | "over" = "not yet";
  switchedTurrets = false;
  marked = false;

  private timeMs: number;
  private mostPower = 0;
  private firstAim: Vec3 | undefined;

  constructor(
    private readonly setup: MatchSetup,
    private readonly start: Moment,
  ) {
    this.timeMs = start.timeMs;
  }

  follow({ state, seat, mark, gun, timeMs }: Moment): void {
    const elapsedMs = timeMs - this.timeMs;
    this.timeMs = timeMs;
    const station = stationOf(seat);
    this.switchedTurrets ||= seat !== this.start.seat;
    this.marked ||= mark !== undefined && mark !== this.start.mark;
    if (station === "pilot") this.followHelm(state, shipOf(seat), elapsedMs);
    else this.followTurret(state, shipOf(seat), station, elapsedMs);
    this.heatShare = (gun?.heat ?? 0) / MAX_HEAT;
    if (gun?.overheated) this.overheating = "now";
    else if (this.overheating === "now") this.overheating = "over";
  }

  private followHelm({ ships }: ArenaState, ship: number, elapsedMs: number): void {
    const own = nth(ships, ship);
    const pose = readPose(own, newPose());
    this.speedMps = pose.velocity.length();
    if (own.thrust < BRAKING_THRUST) this.brakedFromMps = Math.max(this.brakedFromMps, this.speedMps);

    const turn = toHull(pose, new Vec3(own.wx, own.wy, own.wz), new Vec3()).scale(elapsedMs / 1000);
    this.turnedRad.pitch += Math.abs(turn.x);
    this.turnedRad.yaw += Math.abs(turn.y);
    this.turnedRad.roll += Math.abs(turn.z);

    const { spec } = nth(this.setup.ships, ship);
    const way = wayBetween(own, nth(ships, STILL_TARGET));
    const near = way.normalize() < BEARING_RANGE_M;
    if (near && MOUNTS.every((mount) => inArc(pose, spec, mount, way))) this.bearingMs += elapsedMs;
  }

  private followTurret({ ships }: ArenaState, ship: number, mount: Mount, elapsedMs: number): void {
    const own = nth(ships, ship);
    const aim = directionOf(own[mount], new Vec3());
    if (this.timeMs > this.start.timeMs + SETTLING_MS) this.firstAim ??= aim;
    this.sweptRad = Math.max(this.sweptRad, angleBetween(aim, this.firstAim ?? aim));
    const barrel = readPose(own, newPose()).quaternion.vmult(aim);
    const sighted = (other: ShipState): boolean =>
      other !== own && other.hull > 0 && angleBetween(barrel, wayBetween(own, other)) < ON_TARGET_RAD;
    if (ships.some(sighted)) this.onTargetMs += elapsedMs;

    this.mostPower = Math.max(this.mostPower, own.power);
    const drained = (this.mostPower - own.power) / nth(this.setup.ships, ship).spec.power;
    this.drainedShare = Math.max(this.drainedShare, drained);
  }
}
