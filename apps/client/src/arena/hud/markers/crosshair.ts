import { MAX_HEAT, nth, shipOf, STRUCK } from "@wardroom/physics";
import type { HitState } from "@wardroom/rooms/protocol";
import { Vector3 } from "three";
import type { Bridge } from "../../bridge.ts";
import { adviceFor, reloadedShare } from "../readiness.ts";
import type { Marker } from "./marker.ts";
import type { Viewfinder } from "./viewfinder.ts";

const HIT_SHOWN_MS = { hull: 300, shield: 300, missile: 1100 };
/** A mouse pushes against the edge of the arc in some frames and not in others. */
const EDGE_SHOWN_MS = 500;

const ahead = new Vector3();

/** A gunner's sight, with all that they need while they aim. For a pilot, it shows where the nose points. */
export class Crosshair {
  private readonly cross: Marker;
  private readonly ring: Marker;
  private readonly heat: Marker;
  private readonly advice: Marker;
  private readonly hits: Marker[];
  private edgeUntilMs = 0;

  constructor(
    layer: Marker,
    private readonly bridge: Bridge,
  ) {
    const cross = (this.cross = layer.add("mark crosshair"));
    this.ring = cross.add("ring");
    this.heat = cross.add("heat");
    this.advice = cross.add("advice");
    this.hits = STRUCK.map((struck) => cross.add(`hit on-${struck}`));
  }

  update(viewfinder: Viewfinder): void {
    const { cross, ring, heat, advice } = this;
    const { link, followed, sight } = this.bridge;
    const { trigger } = link;
    ahead.set(0, 0, -1).applyQuaternion(trigger ? sight.orientation : nth(link.poses, followed).quaternion);
    cross.placeIfSeen(link.seat !== undefined && viewfinder.towards(ahead));
    cross.flag("nose", !trigger);
    if (sight.atLimit) this.edgeUntilMs = link.clock.shownMs + EDGE_SHOWN_MS;
    const said = trigger && adviceFor(trigger, link.clock.shownMs < this.edgeUntilMs);
    cross.flag("blocked", said?.blocks === true);
    advice.say(said?.text ?? "");

    const charge = trigger?.gun.charge ?? 0;
    const reloaded = trigger ? reloadedShare(trigger.slot) : 1;
    ring.show(charge > 0 || reloaded < 1);
    ring.flag("charging", charge > 0);
    ring.set("--percent", 100 * (charge || reloaded));
    const heatPercent = (100 * (trigger?.gun.heat ?? 0)) / MAX_HEAT;
    heat.show(heatPercent > 0);
    heat.set("--percent", heatPercent);
  }

  /** A gunner sees their own hits confirmed, and a pilot those of the whole crew. */
  confirm({ seat, struck }: Readonly<HitState>): void {
    const { link, followed } = this.bridge;
    if (link.helm ? shipOf(seat) === followed : seat === link.seat)
      nth(this.hits, struck).flash(HIT_SHOWN_MS[nth(STRUCK, struck)]);
  }
}
