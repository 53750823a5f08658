import "./markers.css";
import "./crosshair.css";
import { MOUNTS, nth, PICKUP_KINDS } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import type { Bridge } from "../../bridge.ts";
import { aimOf, isManned, shipInSights } from "../turrets.ts";
import { Crosshair } from "./crosshair.ts";
import { Damage } from "./damage.ts";
import { Marker } from "./marker.ts";
import { ShipMarker } from "./ship-marker.ts";
import { Viewfinder } from "./viewfinder.ts";

const STILL_MPS = 1;
const MOST_MISSILES_MARKED = 6;

const point = new Vec3();

/**
 * The marks that move with the picture. They change every frame, so they are plain elements and not React's,
 * and their loops count, which needs no iterator.
 */
export class Markers {
  private readonly layer: Marker;
  private readonly viewfinder: Viewfinder;
  private readonly resizes: ResizeObserver;
  private readonly damage: Damage;
  private readonly pickups: Marker[];
  private readonly turrets: Marker[];
  private readonly travel: Marker;
  private readonly ships: ShipMarker[];
  private readonly missiles: Marker[];
  private readonly lead: Marker;
  private readonly crosshair: Crosshair;

  constructor(
    surface: HTMLElement,
    private readonly bridge: Bridge,
  ) {
    const layer = (this.layer = new Marker(surface, "markers"));
    layer.element.ariaHidden = "true";
    this.viewfinder = new Viewfinder(bridge.rig.camera);
    this.resizes = new ResizeObserver(() => this.viewfinder.fit(surface.clientWidth, surface.clientHeight));
    this.resizes.observe(surface);
    this.damage = new Damage(layer, bridge);
    this.pickups = PICKUP_KINDS.map((kind) => layer.add(`mark pickup ${kind}`));
    this.turrets = MOUNTS.map((mount) => layer.add(`mark turret ${mount}`));
    this.travel = layer.add("mark travel");
    this.ships = bridge.link.poses.map((_, ship) => new ShipMarker(layer, bridge, ship));
    this.missiles = Array.from({ length: MOST_MISSILES_MARKED }, () => layer.add("mark missile"));
    this.lead = layer.add("mark lead");
    this.crosshair = new Crosshair(layer, bridge);
    bridge.link.news.listeners.add({
      onHit: (hit) => {
        this.crosshair.confirm(hit);
        this.damage.showHit(hit);
      },
      onHarm: (ship) => this.damage.showHarm(ship),
    });
  }

  update(): void {
    const { viewfinder } = this;
    const { link, followed, target, targetMissile, lead } = this.bridge;
    const live = link.room.state.phase === "playing";
    this.layer.show(live);
    if (!live) return;

    for (let ship = 0; ship < this.ships.length; ship++) nth(this.ships, ship).update(viewfinder);
    this.crosshair.update(viewfinder);
    this.damage.update(viewfinder);
    this.markPickups();
    this.markTurrets();
    this.markMissiles();
    const { velocity } = nth(link.poses, followed);
    const moving = link.helm !== undefined && velocity.length() > STILL_MPS;
    this.travel.place(moving && viewfinder.towards(velocity));
    const kind = link.trigger?.slot.weapon.kind;
    const leads = (target ?? targetMissile) !== undefined && (kind === "bolt" || kind === "pulse");
    this.lead.placeIfSeen(leads && viewfinder.spotOf(lead));
  }

  dispose(): void {
    this.resizes.disconnect();
    this.layer.element.remove();
  }

  private markPickups(): void {
    const { pickups } = this.bridge.link.room.state;
    for (let index = 0; index < this.pickups.length; index++) {
      const pickup = nth(pickups, index);
      nth(this.pickups, index).placeIfSeen(pickup.present && this.viewfinder.spotOf(pickup));
    }
  }

  /** A turret that is on a ship shows beside that ship's bracket instead. */
  private markTurrets(): void {
    const { link, followed } = this.bridge;
    for (let index = 0; index < MOUNTS.length; index++) {
      const mount = nth(MOUNTS, index);
      const searching =
        link.helm !== undefined &&
        isManned(link, followed, mount) &&
        shipInSights(link, followed, mount) === undefined;
      nth(this.turrets, index).placeIfSeen(
        searching && this.viewfinder.towards(aimOf(link, followed, mount, point)),
      );
    }
  }

  private markMissiles(): void {
    const { link, followed, post } = this.bridge;
    const { missiles } = link.gunfire.ballistics;
    let used = 0;
    for (let index = 0; index < missiles.length; index++) {
      const missile = nth(missiles, index);
      if (missile.quarry !== followed || post === "roamer") continue;
      this.missiles[used++]?.place(this.viewfinder.spotOf(missile.positionAt(link.clock.shownMs, point)));
    }
    for (; used < this.missiles.length; used++) nth(this.missiles, used).show(false);
  }
}
