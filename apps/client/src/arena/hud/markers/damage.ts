import { nth, shipOf, STRUCK } from "@wardroom/physics";
import type { HitState } from "@wardroom/rooms/protocol";
import { prefersStillness } from "../../../shell/stillness.ts";
import type { Bridge } from "../../bridge.ts";
import type { Marker } from "./marker.ts";
import type { Viewfinder } from "./viewfinder.ts";

const ARC_SHOWN_MS = 1200;
const GLOW_SHOWN_MS = 350;

/** Harm to the player's ship: an arc towards each attacker, and a glow when the hull suffers. */
export class Damage {
  private readonly glow: Marker;
  private readonly arcs: { marker: Marker; untilMs: number }[];

  constructor(
    layer: Marker,
    private readonly bridge: Bridge,
  ) {
    this.glow = layer.add("damage");
    this.arcs = bridge.link.poses.map(() => ({ marker: layer.add("mark attacker"), untilMs: 0 }));
  }

  update(viewfinder: Viewfinder): void {
    const { poses, clock } = this.bridge.link;
    for (let ship = 0; ship < poses.length; ship++) {
      const { marker, untilMs } = nth(this.arcs, ship);
      marker.show(clock.shownMs < untilMs);
      if (clock.shownMs < untilMs) marker.turnTo(viewfinder.spotOf(nth(poses, ship).position));
    }
  }

  showHit({ seat, target, struck }: Readonly<HitState>): void {
    if (!this.isOwn(target) || STRUCK[struck] === "missile") return;
    const arc = nth(this.arcs, shipOf(seat));
    arc.untilMs = this.bridge.link.clock.shownMs + ARC_SHOWN_MS;
    arc.marker.flag("on-shield", STRUCK[struck] === "shield");
    arc.marker.flash(ARC_SHOWN_MS);
  }

  showHarm(ship: number): void {
    if (this.isOwn(ship) && !prefersStillness()) this.glow.flash(GLOW_SHOWN_MS);
  }

  private isOwn(ship: number): boolean {
    const { seat } = this.bridge.link;
    return seat !== undefined && shipOf(seat) === ship;
  }
}
