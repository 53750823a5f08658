import { nth, PICKUP_KINDS, PICKUP_RADIUS_M, type PickupKind } from "@wardroom/physics";
import type { ArenaState } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import {
  type BufferGeometry,
  ExtrudeGeometry,
  Group,
  Object3D,
  Quaternion,
  Shape,
  TorusGeometry,
  Vector2,
  Vector3,
} from "three";
import type { NewsListener } from "../../net/news.ts";
import { BURSTS, HEALTH_TINT, POWER_TINT } from "../effects/bursts.ts";
import type { Effects } from "../effects/effects.ts";
import { RING } from "../effects/flares.ts";
import { Pieces } from "../effects/pieces.ts";
import { assembled, PLATE } from "../plating.ts";

const TURN_RAD_PER_MS = 0.0012;
const TINTS = { health: HEALTH_TINT, power: POWER_TINT };

function sign(colour: string, frameSides: number, outline: [number, number][]): BufferGeometry {
  const shape = new Shape(outline.map(([x, y]) => new Vector2(x, y)));
  const solid = new ExtrudeGeometry(shape, {
    depth: 1,
    bevelSize: 0.3,
    bevelThickness: 0.4,
    bevelSegments: 1,
  });
  return assembled([
    [solid.translate(0, 0, -0.5), colour, 0.7],
    [new TorusGeometry(6.4, 0.28, 5, frameSides), PLATE, 0.15],
    [new TorusGeometry(6.4, 0.12, 4, frameSides).rotateY(Math.PI / 2), colour, 2],
  ]);
}

/** A cross in a circle, and a lightning bolt in a diamond. */
// prettier-ignore
const SIGNS: Record<PickupKind, () => BufferGeometry> = {
  health: () => sign("#2fe67c", 32, [[-1, 3.4], [1, 3.4], [1, 1], [3.4, 1], [3.4, -1], [1, -1], [1, -3.4], [-1, -3.4], [-1, -1], [-3.4, -1], [-3.4, 1], [-1, 1]]),
  power: () => sign("#a880ff", 4, [[1.2, 4.2], [0.4, 0.8], [2.2, 0.8], [-1.2, -4.2], [-0.4, -0.8], [-2.2, -0.8]]),
};

const at = new Vector3();
const turn = new Quaternion();

/** Each pickup turns inside a halo as wide as its reach. */
export class Pickups extends Group implements NewsListener {
  readonly signs: Record<PickupKind, Pieces>;

  constructor(
    private readonly state: ArenaState,
    private readonly effects: Effects,
  ) {
    super();
    const signsOf = (kind: PickupKind): Pieces =>
      new Pieces(SIGNS[kind](), effects.lighting, PICKUP_KINDS.length);
    this.signs = { health: signsOf("health"), power: signsOf("power") };
    this.add(this.signs.health, this.signs.power);
  }

  onPickup(pickup: number): void {
    this.effects.sparks.emit(BURSTS[nth(PICKUP_KINDS, pickup)], nth(this.state.pickups, pickup), Vec3.ZERO);
  }

  draw(nowMs: number): void {
    const { flares, lighting } = this.effects;
    const { pickups } = this.state;
    this.signs.health.wipe();
    this.signs.power.wipe();
    turn.setFromAxisAngle(Object3D.DEFAULT_UP, lighting.still ? 0.6 : nowMs * TURN_RAD_PER_MS);
    for (let index = 0; index < pickups.length; index++) {
      const pickup = nth(pickups, index);
      if (!pickup.present) continue;
      const kind = nth(PICKUP_KINDS, index);
      this.signs[kind].lay(at.copy(pickup), turn, 1);
      flares.lay(at, PICKUP_RADIUS_M, TINTS[kind], 0.5, RING);
      flares.lay(at, 1.6 * PICKUP_RADIUS_M, TINTS[kind], 0.16);
    }
  }
}
