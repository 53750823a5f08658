import { type Mount, MOUNTS, nth, shipOf, STRUCK } from "@wardroom/physics";
import type { HitState } from "@wardroom/rooms/protocol";
import { Group, Vector3 } from "three";
import type { Bridge } from "../bridge.ts";
import { liveryOf } from "../liveries.ts";
import type { NewsListener } from "../net/news.ts";
import { BURSTS } from "./effects/bursts.ts";
import type { Effects } from "./effects/effects.ts";
import { ShotEffects } from "./effects/shot-effects.ts";
import { ShipModel } from "./ship-model.ts";

/** Below this share of its hull, a ship trails fire. */
const SMOULDERING_SHARE = 0.3;
const SMOULDER_EVERY_MS = 90;
/** `BURSTS.wreck` is drawn for a ship of this radius. */
const WRECK_RADIUS_M = 4;
const HARM_PER_SHARD = 25;
const MOST_SHARDS = 6;

const way = new Vector3();

/** A match's ships and their gunfire, and the marks that the fight leaves on them. */
export class Fleet extends Group implements NewsListener {
  readonly models: readonly ShipModel[];
  readonly shots: ShotEffects;
  private sinceSmoulderMs = 0;

  constructor(
    private readonly bridge: Bridge,
    private readonly effects: Effects,
  ) {
    super();
    this.models = bridge.link.setup.ships.map(({ spec }, ship) => {
      const { name, colour } = liveryOf(ship);
      return Object.assign(new ShipModel(spec, colour, effects.lighting), { name });
    });
    this.shots = new ShotEffects(bridge.link, this.models, effects);
    this.add(...this.models);
  }

  onHit({ seat, target, struck }: Readonly<HitState>): void {
    if (STRUCK[struck] !== "shield") return;
    const { shield, position } = nth(this.models, target);
    shield.flash(way.subVectors(nth(this.models, shipOf(seat)).position, position));
  }

  onHarm(ship: number, points: number): void {
    const { position, velocity } = nth(this.bridge.link.poses, ship);
    nth(this.models, ship).scorch();
    this.effects.debris.scatter(Math.min(MOST_SHARDS, points / HARM_PER_SHARD), 0.45, position, velocity);
  }

  onLoss(ship: number): void {
    const { position, velocity } = nth(this.bridge.link.poses, ship);
    const scale = nth(this.models, ship).spec.radiusM / WRECK_RADIUS_M;
    way.copy(velocity).multiplyScalar(0.15);
    this.effects.sparks.emit(BURSTS.wreck, position, way, scale);
    this.effects.debris.scatter(36, 1.7 * scale, position, way);
  }

  draw(elapsedMs: number): void {
    this.sinceSmoulderMs += elapsedMs;
    const smoulders = this.sinceSmoulderMs >= SMOULDER_EVERY_MS;
    if (smoulders) this.sinceSmoulderMs = 0;
    for (let ship = 0; ship < this.models.length; ship++) this.drawShip(ship, smoulders, elapsedMs);
    this.shots.draw(elapsedMs);
  }

  private drawShip(ship: number, smoulders: boolean, elapsedMs: number): void {
    const { link, followed, stick } = this.bridge;
    const model = nth(this.models, ship);
    const state = nth(link.room.state.ships, ship);
    const pose = nth(link.poses, ship);
    model.visible = state.hull > 0;
    model.place(pose);
    if (!model.visible) return;
    const ownThrust = stick.controls.allStop ? 0 : stick.controls.thrust;
    model.update(this.effects, link.helm && ship === followed ? ownThrust : state.thrust, elapsedMs);
    for (let mount = 0; mount < MOUNTS.length; mount++) this.drawTurret(ship, nth(MOUNTS, mount), elapsedMs);
    if (smoulders && state.hull < SMOULDERING_SHARE * model.spec.hull)
      this.effects.sparks.emit(BURSTS.smoulder, pose.position, way.copy(pose.velocity).multiplyScalar(0.7));
  }

  private drawTurret(ship: number, mount: Mount, elapsedMs: number): void {
    const { link, sight } = this.bridge;
    const { trigger } = link;
    const model = nth(this.models, ship);
    if (trigger?.ship === ship && trigger.mount === mount) {
      model.pointTurret(mount, sight.orientation);
      if (trigger.slot.weapon.kind === "pulse") this.shots.drawCharge(ship, mount, trigger.gun.charge);
      return;
    }
    const turret = nth(link.room.state.ships, ship)[mount];
    model.swingTurret(mount, turret, elapsedMs);
    if (link.setup.weapons[turret.weapon]?.kind === "pulse")
      this.shots.drawCharge(ship, mount, turret.chargePercent / 100);
  }
}
