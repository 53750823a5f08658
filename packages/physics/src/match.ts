import { Vec3 } from "cannon-es";
import { Ballistics, type Bolt, type Shot } from "./ballistics.ts";
import { copyControls, HANDS_OFF } from "./craft.ts";
import { MOUNTS } from "./crew.ts";
import { spawnPose } from "./field.ts";
import { nth } from "./numbers.ts";
import { type History, newPose, type Pose, PoseLog } from "./pose.ts";
import { type GunOrder, type Harm, Ship, type Turret } from "./ship.ts";
import { type Layout, Space } from "./space.ts";
import { COUNTDOWN_MS, timeOfTick } from "./time.ts";
import { directionOf, inArc } from "./turret.ts";
import { WEAPONS } from "./weapons.ts";

export const STANDARD_HULL = 1000;
export const STANDARD_CLOSE_AFTER_SECONDS = 150;

const HARMLESS_IMPACT_MPS = 6;
const DAMAGE_PER_MPS = 3;
/** A share of the whole hull, so that a closed bound ends a match between the toughest ships too. */
const BURN_PER_TICK = 0.004;

export interface MatchSetup extends Layout {
  hull: number;
}

export interface Outcome {
  /** No winner is a draw. */
  winner: number | undefined;
  /** What destroyed the last ship to go. */
  cause: Harm["cause"];
  seconds: number;
}

export interface Hit {
  shot: Shot;
  target: number;
}

const seenPose = newPose();
const aim = new Vec3();

/** One fight, from the countdown to the last ship. It repeats exactly from its setup and its crews' inputs. */
export class Match {
  tick = 0;
  outcome: Outcome | undefined;
  readonly space: Space;
  readonly ships: readonly Ship[];
  readonly ballistics: Ballistics;
  /** What happened in the last step. */
  readonly shots: Shot[] = [];
  readonly hits: Hit[] = [];

  private afloat: Ship[];
  private bolts: Bolt[] = [];
  private readonly poses: readonly Pose[];

  constructor(
    readonly setup: MatchSetup,
    private readonly history: History = new PoseLog(),
  ) {
    this.space = new Space(setup);
    this.ships = Array.from(
      { length: setup.ships },
      (_, index) => new Ship(index, spawnPose(index, setup.ships), setup.hull),
    );
    this.afloat = [...this.ships];
    for (const ship of this.ships) this.space.add(ship.craft);
    this.ballistics = new Ballistics(this.space.asteroids, history, this.ships);
    this.poses = this.ships.map((ship) => ship.craft.body);
    history.record(0, this.poses);
  }

  get timeMs(): number {
    return timeOfTick(this.tick);
  }

  get fighting(): boolean {
    return this.timeMs > COUNTDOWN_MS && !this.outcome;
  }

  get liveBolts(): number {
    return this.bolts.length;
  }

  step(): void {
    this.tick++;
    this.shots.length = 0;
    this.hits.length = 0;
    this.fly();
    this.history.record(this.timeMs, this.poses);
    // A ship that is lost during this tick still gets its shots off, so two can destroy each other.
    for (const ship of this.afloat) {
      for (const mount of MOUNTS) this.work(ship, ship.turrets[mount]);
    }
    if (!this.fighting) return;
    this.sweepBolts();
    this.takeImpacts();
    this.clearWrecks();
  }

  private fly(): void {
    for (const ship of this.afloat) {
      // Asked during the countdown too, so that a person's queue of inputs has settled by its end.
      const asked = ship.pilot?.controls() ?? HANDS_OFF;
      copyControls(this.fighting ? asked : HANDS_OFF, ship.craft.controls);
    }
    this.space.advanceTo(this.tick);
  }

  private work(ship: Ship, turret: Turret): void {
    if (!turret.gunner) {
      turret.gun.step();
      return;
    }
    for (const order of turret.gunner.orders(this.timeMs)) {
      turret.aim.yaw = order.yaw;
      turret.aim.pitch = order.pitch;
      const weapon = this.mayFire(ship, turret, order) ? WEAPONS[order.weapon] : undefined;
      if (turret.gun.step(weapon)) this.fire(ship, turret, order);
    }
  }

  private mayFire(ship: Ship, { mount }: Turret, order: Readonly<GunOrder>): boolean {
    if (!order.fire || !this.fighting) return false;
    return inArc(this.history.poseAt(ship.index, order.seenAtMs, seenPose), mount, directionOf(order, aim));
  }

  private fire(ship: Ship, turret: Turret, { weapon, yaw, pitch, seenAtMs }: Readonly<GunOrder>): void {
    const shot: Shot = { ship: ship.index, mount: turret.mount, weapon, yaw, pitch, firedAtMs: seenAtMs };
    const specs = nth(WEAPONS, weapon);
    turret.shots++;
    this.shots.push(shot);
    if (specs.kind === "bolt") this.bolts.push(this.ballistics.launch(shot, specs));
    else this.land(shot, this.ballistics.traceBeam(shot, specs).target);
  }

  private sweepBolts(): void {
    this.bolts = this.bolts.filter((bolt) => {
      const ended = this.ballistics.sweep(bolt, this.timeMs);
      if (ended) this.land(bolt.shot, bolt.target);
      return !ended;
    });
  }

  private land(shot: Shot, target: number | undefined): void {
    if (target === undefined) return;
    const turret = nth(this.ships, shot.ship).turrets[shot.mount];
    const { damage } = nth(WEAPONS, shot.weapon);
    turret.hits++;
    turret.damage += nth(this.ships, target).suffer(damage, { cause: "gunfire", by: shot.ship });
    this.hits.push({ shot, target });
  }

  private takeImpacts(): void {
    for (const ship of this.afloat) {
      const harmfulMps = ship.craft.impactMps - HARMLESS_IMPACT_MPS;
      if (harmfulMps > 0) ship.suffer(harmfulMps * DAMAGE_PER_MPS, { cause: "collision" });
      if (this.space.bound.burns(ship.craft.body.position, this.timeMs)) {
        ship.suffer(Math.ceil(this.setup.hull * BURN_PER_TICK), { cause: "bound" });
      }
    }
  }

  private clearWrecks(): void {
    for (const { loss, craft } of this.afloat) {
      if (!loss) continue;
      this.space.remove(craft);
      copyControls(HANDS_OFF, craft.controls);
      craft.body.velocity.setZero();
      this.afloat = this.afloat.filter((ship) => !ship.loss);
      if (this.afloat.length > 1) continue;
      const seconds = (this.timeMs - COUNTDOWN_MS) / 1000;
      this.outcome = { winner: this.afloat[0]?.index, cause: loss.cause, seconds };
    }
  }
}
