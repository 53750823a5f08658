import { type Bearing, type Mount, MOUNTS, type Pose, sideOf, TURRET_HEIGHT } from "@wardroom/physics";
import type { ShipState } from "@wardroom/rooms/protocol";
import {
  AdditiveBlending,
  Euler,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Quaternion,
} from "three";
import { liveryOf } from "../liveries.ts";
import { ENGINE_Z, flameShape, hullShape, turretShape } from "./ship-shapes.ts";

const EASING_MS = 90;
const IDLE_FLAME_M = 0.5;
const FULL_FLAME_M = 6.5;

const angles = new Euler(0, 0, 0, "YXZ");
const turn = new Quaternion();

export class ShipModel extends Group {
  private readonly skin = new MeshPhongMaterial({ vertexColors: true, flatShading: true, shininess: 40 });
  private readonly turrets: Record<Mount, Mesh>;
  private readonly flame = new Mesh(
    flameShape(),
    new MeshBasicMaterial({
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      blending: AdditiveBlending,
    }),
  );
  private burn = 0;
  private flash = 0;

  constructor(ship: number) {
    super();
    const { name, colour } = liveryOf(ship);
    const turret = turretShape(colour);
    this.name = name;
    this.turrets = { upper: new Mesh(turret, this.skin), lower: new Mesh(turret, this.skin) };
    for (const mount of MOUNTS) this.turrets[mount].position.y = sideOf(mount) * TURRET_HEIGHT * 4;
    this.flame.position.z = ENGINE_Z - 0.1;
    this.add(new Mesh(hullShape(colour), this.skin), this.turrets.upper, this.turrets.lower, this.flame);
  }

  update(pose: Pose, state: ShipState, thrust: number, elapsedMs: number): void {
    const eased = 1 - Math.exp(-elapsedMs / EASING_MS);
    this.visible = state.hull > 0;
    this.position.copy(pose.position);
    this.quaternion.copy(pose.quaternion);
    for (const mount of MOUNTS) this.turrets[mount].quaternion.slerp(orientationOf(state[mount]), eased);

    this.burn += (Math.max(0, thrust) - this.burn) * eased;
    this.flame.scale.z = IDLE_FLAME_M + this.burn * FULL_FLAME_M * (0.9 + 0.2 * Math.random());
    this.flash -= this.flash * eased;
    this.skin.emissive.setRGB(0.5 * this.flash, 0.16 * this.flash, 0.06 * this.flash);
  }

  /** The gunner's own turret follows their sight at once, not the server's echo of it. */
  pointTurret(mount: Mount, sight: Quaternion): void {
    this.turrets[mount].quaternion.copy(this.quaternion).invert().multiply(sight);
  }

  showDamage(): void {
    this.flash = 1;
  }
}

function orientationOf({ yaw, pitch }: Bearing): Quaternion {
  return turn.setFromEuler(angles.set(pitch, yaw, 0));
}
