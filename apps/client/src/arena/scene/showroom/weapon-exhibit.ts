import {
  Ballistics,
  type Bearing,
  bearingOf,
  Field,
  Gun,
  type Mount,
  MOUNTS,
  muzzleOf,
  newPose,
  nth,
  offsetOf,
  PoseLog,
  type ShipSpec,
  type Strike,
  TICK_MS,
  type Weapon,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Group, Vector3 } from "three";
import { Gunfire } from "../../net/gunfire.ts";
import { Effects } from "../effects/effects.ts";
import { ShotEffects } from "../effects/shot-effects.ts";
import type { Lighting } from "../lighting.ts";
import { ShipModel } from "../ship-model.ts";
import type { Exhibit, ShipSubject, Vantage } from "./exhibit.ts";

const OVER_THE_SHOULDER: Vantage = { from: new Vector3(0.62, 0.3, 1), zooms: false };
const TARGET = 1;
/** Within the shortest range that a design allows. */
const TARGET_AT = new Vec3(0, 0, -48);
const TARGET_LIVERY = "#e8564a";
/** After a pause, such as a hidden tab, it carries on from where it was. */
const LONGEST_FRAME_MS = 100;
/** A picture that keeps still is taken this long after the first shot. */
const POSED_AFTER_MS = 70;

const NO_ROCKS = { count: 0, minRadiusM: 0, maxRadiusM: 0 };
const OPEN_SPACE = { key: "", name: "", about: "", sky: "", radiusM: 0, rocks: NO_ROCKS, obstacles: [] };

/** A ship that fires at a target with the triggers held, through the same guns and ballistics as in a match. */
export class WeaponExhibit extends Group implements Exhibit {
  readonly vantage = OVER_THE_SHOULDER;
  readonly centre = new Vector3(0, 0, -11);
  readonly radiusM: number;
  readonly moves: boolean;
  private readonly clock = { shownMs: 0 };
  private readonly effects: Effects;
  private readonly models: ShipModel[];
  private readonly shots: ShotEffects;
  private readonly gunfire: Gunfire;
  private readonly turrets: { mount: Mount; gun: Gun; bearing: Bearing }[];
  private tickedMs = 0;

  constructor(
    { ship, colour }: ShipSubject,
    private readonly weapon: Weapon,
    lighting: Lighting,
  ) {
    super();
    const specs: ShipSpec[] = [ship, { ...ship, look: "drone", radiusM: 5 }];
    const poses = specs.map(newPose);
    const history = new PoseLog();
    nth(poses, TARGET).position.copy(TARGET_AT);
    history.record(0, poses);
    this.models = specs.map((spec, index) => new ShipModel(spec, index ? TARGET_LIVERY : colour, lighting));
    this.models.forEach((model, index) => model.place(nth(poses, index)));
    this.turrets = MOUNTS.map((mount) => {
      const muzzle = muzzleOf(nth(poses, 0), ship, mount, new Vec3());
      const bearing = bearingOf(offsetOf(TARGET_AT, muzzle, muzzle), { yaw: 0, pitch: 0 });
      nth(this.models, 0).swingTurret(mount, bearing, Infinity);
      return { mount, gun: new Gun([weapon], [0]), bearing };
    });

    const ships = specs.map((spec) => ({ spec, loadouts: { upper: [0], lower: [0] } }));
    this.gunfire = new Gunfire(
      [weapon],
      new Ballistics({ ships }, new Field(OPEN_SPACE, 0, []), history, specs),
    );
    this.effects = new Effects(lighting);
    this.shots = new ShotEffects({ clock: this.clock, history, poses }, this.models, this.effects);
    this.gunfire.listeners
      .add(this.shots)
      .add({ onEnd: (end) => this.show(end), onBeam: (_, end) => this.show(end) });
    this.add(this.effects, ...this.models);
    this.radiusM = 8 + ship.radiusM;
    this.moves = !lighting.still;
    const posedAtMs = this.moves ? 0 : Math.max(1, weapon.chargeTicks) * TICK_MS + POSED_AFTER_MS;
    while (this.clock.shownMs < posedAtMs) this.update(0, TICK_MS / 2);
  }

  update(_nowMs: number, frameMs: number): void {
    const { effects, shots, turrets, models } = this;
    const elapsedMs = Math.min(frameMs, LONGEST_FRAME_MS);
    this.clock.shownMs += elapsedMs;
    while (this.tickedMs + TICK_MS <= this.clock.shownMs) this.tick((this.tickedMs += TICK_MS));
    this.gunfire.advance(this.clock.shownMs);
    effects.wipe();
    for (const model of models) model.update(effects, 0.1, elapsedMs);
    if (this.weapon.kind === "pulse")
      for (const { mount, gun } of turrets) shots.drawCharge(0, mount, gun.charge);
    shots.draw(elapsedMs);
    effects.finish(elapsedMs);
  }

  private tick(firedAtMs: number): void {
    for (const { mount, gun, bearing } of this.turrets) {
      gun.resupply(1);
      if (gun.step(gun.slots[0], Infinity, TARGET))
        this.gunfire.add({ ...bearing, ship: 0, mount, weapon: 0, firedAtMs, lock: TARGET });
    }
  }

  /** The target shows what the weapon is best against. */
  private show({ target }: Strike): void {
    if (target === undefined) return;
    const model = nth(this.models, target);
    if (this.weapon.shieldDamage > this.weapon.hullDamage) model.shield.flash(Vec3.UNIT_Z);
    else model.scorch();
  }
}
