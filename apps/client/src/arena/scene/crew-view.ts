import { MOUNTS, nth } from "@wardroom/physics";
import { Group, Vector3 } from "three";
import type { Bridge } from "../bridge.ts";
import { liveryOf } from "../liveries.ts";
import { preferences } from "../preferences.ts";
import type { Effects } from "./effects/effects.ts";
import type { ShipModel } from "./ship-model.ts";
import { ARC_TINTS, Arcs } from "./ships/arcs.ts";
import { Cockpit } from "./ships/cockpit.ts";

/** About where enemies are fought, so that an arc's edge passes through one just as a turret loses it. */
const ARCS_AWAY_M = 200;
const AIM_LINE_M = 45;

const from = new Vector3();
const to = new Vector3();

/** What only those aboard one ship see: its cockpit from inside, and for the pilot, where its turrets reach and point. */
export class CrewView extends Group {
  readonly cockpit: Cockpit;
  readonly arcs: Arcs;

  constructor(
    private readonly ship: number,
    private readonly model: ShipModel,
    private readonly effects: Effects,
  ) {
    super();
    this.cockpit = new Cockpit(liveryOf(ship).colour, effects.lighting);
    this.arcs = new Arcs(model.spec, effects.lighting, "edges");
    this.arcs.scale.setScalar(ARCS_AWAY_M);
    this.add(this.cockpit, this.arcs);
  }

  draw({ link, rig, followed, inside: ridesInside }: Bridge): void {
    const { model, cockpit, arcs } = this;
    const aboard = followed === this.ship && model.visible;
    const inside = aboard && ridesInside;
    const mount = link.trigger?.mount;
    cockpit.visible = inside;
    if (inside) cockpit.surround(rig.camera, mount !== undefined);
    model.hull.visible = !inside || mount !== undefined;
    model.turrets.upper.visible = !inside || mount === "lower";
    model.turrets.lower.visible = !inside || mount === "upper";
    arcs.visible = aboard && link.helm !== undefined;
    if (arcs.visible) this.drawArcs();
  }

  private drawArcs(): void {
    const { model, arcs } = this;
    const light = (arcs.brightness.value = 0.42 * preferences.value.hudBrightness);
    arcs.position.copy(model.position);
    arcs.quaternion.copy(model.quaternion);
    for (let index = 0; index < MOUNTS.length; index++) {
      const mount = nth(MOUNTS, index);
      model.aheadOf(mount, 0, from);
      this.effects.streaks.lay(
        from,
        model.aheadOf(mount, AIM_LINE_M, to),
        0.04,
        ARC_TINTS[mount],
        light,
        0,
        1,
      );
    }
  }
}
