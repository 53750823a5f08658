import { arcAxisOf, bearingOf, MOUNTS, newPose } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Group, Vector3 } from "three";
import { Effects } from "../effects/effects.ts";
import type { Lighting } from "../lighting.ts";
import { ShipModel } from "../ship-model.ts";
import { Arcs } from "../ships/arcs.ts";
import type { Exhibit, ShipSubject, Vantage } from "./exhibit.ts";

const OFF_THE_BOW: Vantage = { from: new Vector3(1, 0.5, -0.95), zooms: false };
/** As multiples of the ship's radius. */
const ARCS_REACH = 1.25;
/** The camera comes only part of the way in for a small ship, so that it looks small. */
const USUAL_RADIUS_M = 5.5;
const AHEAD = new Vec3(0, 0, -2.5);

/** A ship at rest, with its turrets raised towards the middle of their arcs. */
export class ShipExhibit extends Group implements Exhibit {
  readonly vantage = OFF_THE_BOW;
  readonly centre = new Vector3();
  readonly radiusM: number;
  readonly moves = false;

  constructor({ ship, colour, arcs }: ShipSubject, lighting: Lighting) {
    super();
    const model = new ShipModel(ship, colour, lighting);
    const effects = new Effects(lighting);
    model.place(newPose());
    for (const mount of MOUNTS) {
      const way = arcAxisOf(ship, mount, new Vec3()).vadd(AHEAD);
      model.swingTurret(mount, bearingOf(way, { yaw: 0, pitch: 0 }), Infinity);
    }
    model.update(effects, 0.35, 1000);
    this.add(model, effects);
    const framedM = Math.max(ship.radiusM, 0.7 * ship.radiusM + 0.3 * USUAL_RADIUS_M);
    this.radiusM = framedM * (arcs ? ARCS_REACH : 0.95);
    if (!arcs) return;
    const domes = new Arcs(ship, lighting, "whole");
    domes.scale.setScalar(ARCS_REACH * ship.radiusM);
    this.add(domes);
  }
}
