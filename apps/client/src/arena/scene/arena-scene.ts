import { nth } from "@wardroom/physics";
import { Scene } from "three";
import type { Bridge } from "../bridge.ts";
import { CrewView } from "./crew-view.ts";
import { Effects } from "./effects/effects.ts";
import { Fleet } from "./fleet.ts";
import { Lighting } from "./lighting.ts";
import { release } from "./release.ts";
import { BoundNet } from "./world/bound-net.ts";
import { Dust } from "./world/dust.ts";
import { Obstacles } from "./world/obstacles.ts";
import { Pickups } from "./world/pickups.ts";
import { Sky } from "./world/sky.ts";

/** All that is drawn in 3D. It needs no renderer, so a test can look at it. */
export class ArenaScene extends Scene {
  readonly sky: Sky;
  readonly obstacles: Obstacles;
  readonly effects: Effects;
  readonly fleet: Fleet;
  readonly pickups: Pickups;
  readonly crewViews: readonly CrewView[];
  private readonly bound = new BoundNet();
  private readonly dust = new Dust();

  constructor(
    private readonly bridge: Bridge,
    lighting: Lighting = new Lighting(),
  ) {
    super();
    const { link } = bridge;
    lighting.tint(link.setup.arena.sky);
    this.sky = new Sky(lighting);
    this.obstacles = new Obstacles(link.space.field.obstacles, lighting);
    this.effects = new Effects(lighting);
    this.fleet = new Fleet(bridge, this.effects);
    this.pickups = new Pickups(link.room.state, this.effects);
    this.crewViews = this.fleet.models.map((model, ship) => new CrewView(ship, model, this.effects));
    this.add(
      this.sky,
      this.obstacles,
      this.effects,
      this.fleet,
      this.pickups,
      this.bound,
      this.dust,
      ...this.crewViews,
    );
    link.gunfire.listeners.add(this.fleet.shots);
    link.news.listeners.add(this.fleet).add(this.pickups);
  }

  update(elapsedMs: number): void {
    const { link, rig } = this.bridge;
    const { shownMs } = link.clock;
    const { bound } = link.space;
    this.sky.surround(rig.camera.position);
    this.dust.follow(rig.camera.position, elapsedMs);
    this.bound.show(bound.radiusAt(shownMs), shownMs > bound.closesAtMs);
    this.obstacles.showAt(link.obstacleMs);
    this.effects.wipe();
    this.pickups.draw(shownMs);
    this.fleet.draw(elapsedMs);
    for (let ship = 0; ship < this.crewViews.length; ship++) nth(this.crewViews, ship).draw(this.bridge);
    this.effects.finish(elapsedMs);
  }

  close(): void {
    const { gunfire, news } = this.bridge.link;
    gunfire.listeners.delete(this.fleet.shots);
    news.listeners.delete(this.fleet);
    news.listeners.delete(this.pickups);
    release(this);
  }
}
