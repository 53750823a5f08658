import { clamp, MOUNTS, nth } from "@wardroom/physics";
import type { Bridge } from "../../bridge.ts";
import { liveryOf } from "../../liveries.ts";
import { locksOn } from "../threats.ts";
import { shipInSights } from "../turrets.ts";
import type { Marker } from "./marker.ts";
import type { Viewfinder } from "./viewfinder.ts";

const MIN_BRACKET_PX = 30;
const MAX_BRACKET_PX = 220;
const BRACKET_RADII = 2.6;

/** The bracket round another ship, or the arrow towards it. */
export class ShipMarker {
  private readonly bracket: Marker;
  private readonly markedBy: Marker;
  private readonly lock: Marker;
  /** Beside it, for the pilot: which of their turrets are on it. */
  private readonly turrets: Marker[];

  constructor(
    layer: Marker,
    private readonly bridge: Bridge,
    private readonly ship: number,
  ) {
    const { name, colour } = liveryOf(ship);
    const bracket = (this.bracket = layer.add("mark enemy"));
    bracket.element.style.setProperty("--livery", colour);
    bracket.add("health-bars");
    this.lock = bracket.add("lock");
    this.turrets = MOUNTS.map((mount) => bracket.add(`pip ${mount}`));
    const label = bracket.add("label");
    label.add("name").say(name);
    this.markedBy = label.add("marked-by");
  }

  update(viewfinder: Viewfinder): void {
    const { bracket, ship } = this;
    const { link, followed, post, rig } = this.bridge;
    const roaming = post === "roamer";
    const state = nth(link.room.state.ships, ship);
    const { position } = nth(link.poses, ship);
    const spot = (roaming || ship !== followed) && state.hull > 0 && viewfinder.spotOf(position);
    bracket.place(spot);
    if (!spot) return;

    const { spec } = nth(link.setup.ships, ship);
    const acrossPx = BRACKET_RADII * spec.radiusM * spot.pixelsPerMetre;
    bracket.set("--size", clamp(acrossPx, MIN_BRACKET_PX, MAX_BRACKET_PX));
    bracket.set("--hull", Math.ceil((100 * state.hull) / spec.hull));
    bracket.set("--shield", (100 * state.shield) / Math.max(1, spec.shield));
    bracket.set(
      "--metres",
      roaming
        ? rig.camera.position.distanceTo(position)
        : position.distanceTo(nth(link.poses, followed).position),
    );
    bracket.flag("locking", !roaming && locksOn(state, followed));

    const { mark } = link;
    bracket.flag("marked", mark?.ship === ship);
    this.markedBy.say(mark?.ship === ship ? mark.by : "");
    this.showOwnGuns();
  }

  private showOwnGuns(): void {
    const { link, followed } = this.bridge;
    const own = nth(link.room.state.ships, followed);
    let lockPercent = link.trigger?.sighted === this.ship ? 100 * link.trigger.gun.charge : undefined;
    for (let index = 0; index < MOUNTS.length; index++) {
      const mount = nth(MOUNTS, index);
      if (link.helm && own[mount].lock === this.ship) lockPercent = own[mount].chargePercent;
      const on = link.helm !== undefined && shipInSights(link, followed, mount) === this.ship;
      nth(this.turrets, index).show(on);
    }
    this.lock.show(lockPercent !== undefined);
    this.lock.set("--percent", lockPercent ?? 0);
  }
}
