import { nth } from "@wardroom/physics";
import { DirectionalLight, HemisphereLight, Scene } from "three";
import type { Bridge } from "../bridge.ts";
import { asteroids } from "./asteroids.ts";
import { BoundNet } from "./bound-net.ts";
import { Dust } from "./dust.ts";
import { ShipModel } from "./ship-model.ts";
import { ShotEffects } from "./shot-effects.ts";
import { sky, SUN_DIRECTION } from "./sky.ts";
import { BURSTS, Sparks } from "./sparks.ts";
import { Streaks } from "./streaks.ts";

/** All that is drawn in 3D. It needs no renderer, so a test can look at it. */
export class ArenaScene extends Scene {
  private readonly sky = sky();
  private readonly bound = new BoundNet();
  private readonly dust = new Dust();
  private readonly sparks = new Sparks();
  private readonly shots: ShotEffects;
  private readonly ships: { model: ShipModel; hull: number }[];

  constructor(private readonly bridge: Bridge) {
    super();
    const { link } = bridge;
    const streaks = new Streaks();
    const sun = new DirectionalLight("#fff0d8", 2.7);
    sun.position.copy(SUN_DIRECTION);
    this.shots = new ShotEffects(link, streaks, this.sparks);
    link.gunfire.listeners.add(this.shots);
    this.ships = Array.from(link.room.state.ships, ({ hull }, ship) => ({
      model: new ShipModel(ship),
      hull,
    }));
    this.add(sun, new HemisphereLight("#8fb0e8", "#6f6390", 0.95), this.sky, this.bound, this.dust);
    this.add(
      asteroids(link.space.field.obstacles.map((obstacle) => obstacle.bodyAt(0))),
      streaks,
      this.sparks,
      ...this.ships.map(({ model }) => model),
    );
  }

  update(elapsedMs: number): void {
    const { link, rig, followed, sight } = this.bridge;
    const { shownMs } = link.clock;
    const { bound } = link.space;
    this.sky.position.copy(rig.camera.position);
    this.dust.velocity.copy(nth(link.poses, followed).velocity);
    this.bound.show(bound.radiusAt(shownMs), shownMs > bound.closesAtMs);
    for (let ship = 0; ship < this.ships.length; ship++) this.updateShip(ship, elapsedMs);
    if (link.trigger) nth(this.ships, followed).model.pointTurret(link.trigger.mount, sight.orientation);
    this.shots.update(elapsedMs);
    this.sparks.update(elapsedMs);
  }

  private updateShip(ship: number, elapsedMs: number): void {
    const { link, followed, stick } = this.bridge;
    const shown = nth(this.ships, ship);
    const state = nth(link.room.state.ships, ship);
    const pose = nth(link.poses, ship);
    if (state.hull < shown.hull) shown.model.showDamage();
    if (state.hull === 0 && shown.hull > 0)
      this.sparks.emit(BURSTS.explosion, pose.position, pose.velocity.scale(0.1));
    shown.hull = state.hull;
    const ownThrust = stick.controls.allStop ? 0 : stick.controls.thrust;
    shown.model.update(pose, state, link.helm && ship === followed ? ownThrust : state.thrust, elapsedMs);
  }
}
