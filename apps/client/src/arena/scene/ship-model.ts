import { type Bearing, type Mount, MOUNTS, nth, type Pose, type ShipSpec, sideOf } from "@wardroom/physics";
import { Color, Euler, Group, Mesh, Quaternion, type Vector3 } from "three";
import type { Effects } from "./effects/effects.ts";
import type { Lighting } from "./lighting.ts";
import { plating } from "./plating.ts";
import { BLUEPRINTS } from "./ships/blueprints.ts";
import { Exhaust } from "./ships/exhaust.ts";
import { BARREL_LENGTH, hullShape, MODEL_RADIUS, PIVOT_Y, turretShape } from "./ships/fittings.ts";
import { Shield } from "./ships/shield.ts";

const EASING_MS = 90;
const PLATES_PER_UNIT = 0.8;
const SCORCH = new Color(0.9, 0.22, 0.05);

const angles = new Euler(0, 0, 0, "YXZ");
const turn = new Quaternion();

/** A ship of any look, as large as the ball that collides. */
export class ShipModel extends Group {
  readonly hull: Mesh;
  readonly turrets: Record<Mount, Mesh>;
  readonly shield: Shield;
  /** Its livery, as light to add to the picture. */
  readonly tint: Color;
  private readonly exhausts: Exhaust[];
  private readonly flash = new Color(0);
  private burn = 0;

  constructor(
    readonly spec: ShipSpec,
    livery: string,
    lighting: Lighting,
  ) {
    super();
    const blueprint = BLUEPRINTS[spec.look];
    const skin = plating(lighting, PLATES_PER_UNIT, this.flash);
    const turret = turretShape(livery);
    this.tint = new Color(livery).convertLinearToSRGB();
    this.hull = new Mesh(hullShape(blueprint, livery), skin);
    this.turrets = { upper: new Mesh(turret, skin), lower: new Mesh(turret, skin) };
    for (const mount of MOUNTS) this.turrets[mount].position.y = sideOf(mount) * PIVOT_Y;
    this.shield = new Shield(lighting);
    this.shield.scale.setScalar(MODEL_RADIUS);
    this.exhausts = blueprint.nozzles.map((nozzle) => new Exhaust(this, nozzle, this.tint));
    this.scale.setScalar(spec.radiusM / MODEL_RADIUS);
    this.add(this.hull, this.turrets.upper, this.turrets.lower, this.shield);
  }

  place({ position, quaternion }: Pose): void {
    this.position.copy(position);
    this.quaternion.set(quaternion.x, quaternion.y, quaternion.z, quaternion.w);
    this.updateMatrix();
  }

  /** Eases a turret towards a bearing from the hull. */
  swingTurret(mount: Mount, { yaw, pitch }: Readonly<Bearing>, elapsedMs: number): void {
    turn.setFromEuler(angles.set(pitch, yaw, 0));
    this.turrets[mount].quaternion.slerp(turn, 1 - Math.exp(-elapsedMs / EASING_MS));
  }

  /** The gunner's own turret follows their sight at once, not the server's echo of it. */
  pointTurret(mount: Mount, sight: Quaternion): void {
    this.turrets[mount].quaternion.copy(this.quaternion).invert().multiply(sight);
  }

  /** The point in the world that lies `beyondM` past the ends of a turret's barrels. */
  aheadOf(mount: Mount, beyondM: number, out: Vector3): Vector3 {
    const { quaternion, position } = this.turrets[mount];
    out.set(0, 0, -BARREL_LENGTH - beyondM / this.scale.x);
    return out.applyQuaternion(quaternion).add(position).applyMatrix4(this.matrix);
  }

  scorch(): void {
    this.flash.copy(SCORCH);
  }

  update(effects: Effects, thrust: number, elapsedMs: number): void {
    const kept = Math.exp(-elapsedMs / EASING_MS);
    this.burn = this.burn * kept + Math.max(0, thrust) * (1 - kept);
    this.flash.multiplyScalar(kept);
    this.shield.update(elapsedMs);
    for (let engine = 0; engine < this.exhausts.length; engine++)
      nth(this.exhausts, engine).draw(effects, this.burn, elapsedMs);
  }
}
