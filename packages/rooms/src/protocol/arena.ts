import { type FieldBuilder, schema, type SchemaType, t } from "@colyseus/schema";
import { type Harm, MAX_SHIP_SPEED_MPS, type Pose } from "@wardroom/physics";
import { RoomState } from "./room.ts";

/** How far behind the newest patch a page shows other ships: the time between two patches, and some jitter. */
export const RENDER_DELAY_MS = 115;
/** At a round trip of 150 ms a shot is up to 330 ms old on arrival, and a resent packet adds 200 more. */
export const MAX_REWIND_MS = 550;
export const SHOT_SLOTS = 32;
export const HIT_SLOTS = 16;
/** Where a ship's number could stand, such as `winner` or `lock`. */
export const NO_SHIP = -1;
export const NO_SEAT = -1;

function within(limit: number, bits: 8 | 16): FieldBuilder<number, true> {
  return t.quantized({ min: -limit, max: limit, bits }).default(0);
}

function angle(bits: 8 | 16): FieldBuilder<number, true> {
  return t.quantized({ min: -Math.PI, max: Math.PI, bits, mode: "wrap" }).default(0);
}

/** One tick of one seat. No field can carry NaN or leave its range. */
export const ArenaInput = schema(
  {
    thrust: within(1, 8),
    pitch: within(1, 8),
    yaw: within(1, 8),
    roll: within(1, 8),
    assist: t.boolean().default(true),
    allStop: t.boolean().default(false),
    /** A bearing in world space. */
    aimYaw: angle(16),
    aimPitch: within(Math.PI / 2, 16),
    fire: t.boolean().default(false),
    weapon: t.uint8().default(0),
  },
  "ArenaInput",
);
export type ArenaInput = SchemaType<typeof ArenaInput>;

export const TurretState = schema(
  {
    /** Relative to the hull, and only for show. */
    yaw: angle(8),
    pitch: within(Math.PI / 2, 8),
    heatPercent: t.uint8().default(0),
    overheated: t.boolean().default(false),
    weapon: t.uint8().default(0),
    /** Of a pulse's charge or a missile's lock. */
    chargePercent: t.uint8().default(0),
    lock: t.int8().default(NO_SHIP),
    /** By slot. Plain fields cost fewer bytes than a list. */
    ammo0: t.uint16().default(0),
    ammo1: t.uint16().default(0),
    ammo2: t.uint16().default(0),
    ammo3: t.uint16().default(0),
    /** For the next match: the keys of the weapons that were picked, with spaces between them. */
    picked: t.string().default(""),
  },
  "Turret",
);
export type TurretState = SchemaType<typeof TurretState>;

export const AMMO_FIELDS = ["ammo0", "ammo1", "ammo2", "ammo3"] as const;

export const ShipState = schema(
  {
    x: within(512, 16),
    y: within(512, 16),
    z: within(512, 16),
    qx: within(1, 16),
    qy: within(1, 16),
    qz: within(1, 16),
    qw: within(1, 16),
    vx: within(MAX_SHIP_SPEED_MPS, 16),
    vy: within(MAX_SHIP_SPEED_MPS, 16),
    vz: within(MAX_SHIP_SPEED_MPS, 16),
    wx: within(4, 16),
    wy: within(4, 16),
    wz: within(4, 16),
    thrust: within(1, 8),
    /** The pilot's inputs that wait on the server. Below zero: the ticks it has flown without them. */
    slack: t.int8().default(0),
    hull: t.uint32().default(0),
    shield: t.uint32().default(0),
    power: t.uint16().default(0),
    lostTo: t.string<Harm["cause"] | "">().default(""),
    lostBy: t.int8().default(NO_SHIP),
    /** With `lostBy`: the gunner, and their weapon. */
    lostBySeat: t.int8().default(NO_SEAT),
    lostToWeapon: t.uint8().default(0),
    lostAtMs: t.uint32().default(0),
    /** For the next match: the key of the ship that was picked, if one was. */
    picked: t.string().default(""),
    upper: TurretState,
    lower: TurretState,
  },
  "Ship",
);
export type ShipState = SchemaType<typeof ShipState>;

/** A client works out a shot's whole path from this and the ships' poses. */
export const ShotState = schema(
  {
    seat: t.uint8().default(0),
    weapon: t.uint8().default(0),
    firedAtMs: t.uint32().default(0),
    yaw: angle(16),
    pitch: within(Math.PI / 2, 16),
    lock: t.int8().default(NO_SHIP),
  },
  "Shot",
);
export type ShotState = SchemaType<typeof ShotState>;

export const HitState = schema(
  {
    seat: t.uint8().default(0),
    firedAtMs: t.uint32().default(0),
    /** The ship that was hit, or whose missile was. */
    target: t.uint8().default(0),
    /** A place in `STRUCK`. */
    struck: t.uint8().default(0),
  },
  "Hit",
);
export type HitState = SchemaType<typeof HitState>;

/** Its kind is its place in `PICKUP_KINDS`. */
export const PickupState = schema(
  {
    present: t.boolean().default(false),
    x: within(512, 16),
    y: within(512, 16),
    z: within(512, 16),
    takenBy: t.int8().default(NO_SHIP),
  },
  "Pickup",
);
export type PickupState = SchemaType<typeof PickupState>;

export const ArenaState = RoomState.extend(
  {
    /** Counts matches. Each starts the clock that patches carry again from zero. */
    round: t.uint32().default(0),
    /** JSON: the room's `Choices`. */
    choices: t.string().default(""),
    /** JSON: the `ArenaSpec` that the host has chosen, unless each match draws its own. */
    arena: t.string().default(""),
    /** JSON: the latest match's `MatchSetup`. */
    setup: t.string().default(""),
    /** JSON: a `Score` for each player, once the match is over. */
    scores: t.string().default("[]"),
    fillWithBots: t.boolean().default(true),
    startWhenCrewed: t.boolean().default(false),
    winner: t.int8().default(NO_SHIP),
    ships: t.array(ShipState),
    pickups: t.array(PickupState),
    /** From the seat that offers a swap, to the seat that it wants. */
    swaps: t.map("uint8"),
    /** Rings that are overwritten in turn, so that events ride the patch and cost no frame of their own. */
    shots: t.array(ShotState),
    shotCount: t.uint16().default(0),
    hits: t.array(HitState),
    hitCount: t.uint16().default(0),
  },
  "Arena",
);
export type ArenaState = SchemaType<typeof ArenaState>;

export type PoseFields = Pick<ShipState, "x" | "y" | "z" | "qx" | "qy" | "qz" | "qw" | "vx" | "vy" | "vz">;

export function readPose(fields: Readonly<PoseFields>, out: Pose): Pose {
  out.position.set(fields.x, fields.y, fields.z);
  out.quaternion.set(fields.qx, fields.qy, fields.qz, fields.qw).normalize();
  out.velocity.set(fields.vx, fields.vy, fields.vz);
  return out;
}

export function writePose({ position, quaternion, velocity }: Pose, out: PoseFields): PoseFields {
  out.x = position.x;
  out.y = position.y;
  out.z = position.z;
  out.qx = quaternion.x;
  out.qy = quaternion.y;
  out.qz = quaternion.z;
  out.qw = quaternion.w;
  out.vx = velocity.x;
  out.vy = velocity.y;
  out.vz = velocity.z;
  return out;
}

export function newPoseFields(): PoseFields {
  return { x: 0, y: 0, z: 0, qx: 0, qy: 0, qz: 0, qw: 1, vx: 0, vy: 0, vz: 0 };
}
