import { Ballistics } from "./ballistics.ts";
import { Battery } from "./battery.ts";
import { copyControls, HANDS_OFF } from "./craft.ts";
import { MOUNTS } from "./crew.ts";
import { startingPoses } from "./field.ts";
import { nth } from "./numbers.ts";
import { Pickups } from "./pickups.ts";
import { type History, type Pose, PoseLog } from "./pose.ts";
import { type Random, seededRandom } from "./random.ts";
import { type Harm, Ship } from "./ship.ts";
import { Space } from "./space.ts";
import type { MatchSetup } from "./specs.ts";
import { COUNTDOWN_MS, TICKS_PER_PATCH, ticksIn, timeOfTick } from "./time.ts";

const HARMLESS_IMPACT_MPS = 6;
/** Above what a ship feels that only presses against something. */
const BOUNCE_MPS = 3;
/** Between hulls. */
const CLOSE_M = 12;
const DAMAGE_PER_MPS = 3;
/** A share of the whole hull, so that a closed bound ends a match between the toughest ships too. */
const BURN_PER_TICK = 0.004;
const REBUILT_AFTER_MS = 3000;
const RESUPPLY_TICKS = ticksIn(10);

export interface Outcome {
  /** No winner is a draw. */
  winner: number | undefined;
  /** What destroyed the last ship to go. */
  cause: Harm["cause"];
  seconds: number;
}

/** One fight, from the countdown to the last ship. It repeats exactly from its setup and its crews' inputs. */
export class Match {
  tick = 0;
  outcome: Outcome | undefined;
  readonly space: Space;
  readonly ships: readonly Ship[];
  readonly ballistics: Ballistics;
  readonly battery: Battery;
  readonly pickups: Pickups;

  private afloat: Ship[];
  private readonly poses: readonly Pose[];

  constructor(
    readonly setup: MatchSetup,
    private readonly history: History = new PoseLog(),
    luck: Random = seededRandom(setup.seed + 1),
  ) {
    const starts = startingPoses(setup);
    this.space = new Space(setup);
    this.ships = setup.ships.map((ship, index) => new Ship(index, ship, setup.weapons, nth(starts, index)));
    this.afloat = [...this.ships];
    for (const ship of this.ships) this.space.add(ship.craft);
    this.ballistics = new Ballistics(setup, this.space.field, history, this.ships);
    this.battery = new Battery(this.ships, history, this.ballistics);
    this.pickups = new Pickups(this.space, luck);
    this.poses = this.ships.map((ship) => ship.craft.body);
    history.record(0, this.poses);
  }

  get timeMs(): number {
    return timeOfTick(this.tick);
  }

  get fighting(): boolean {
    return this.timeMs > COUNTDOWN_MS && !this.outcome;
  }

  /**
   * Whether pages must be sent this tick. A bounce is a corner in a ship's path, which they could not interpolate,
   * and a pilot who is about to touch another ship predicts the collision from its last patch.
   */
  get isKeyTick(): boolean {
    const { afloat } = this;
    return (
      this.tick % TICKS_PER_PATCH === 0 ||
      afloat.some(
        (ship) => ship.craft.impactMps > BOUNCE_MPS || afloat.some((other) => areClose(ship, other)),
      )
    );
  }

  step(): void {
    this.tick++;
    const { timeMs, fighting, battery } = this;
    battery.clear();
    this.fly();
    this.history.record(timeMs, this.poses);
    // Before the guns, so that they aim at missiles where those now are; and after, so that late shots catch up.
    if (fighting) battery.sweepMissiles(timeMs);
    // A ship that is lost during this tick still gets its shots off, so two can destroy each other.
    for (const ship of this.afloat) {
      for (const mount of MOUNTS) battery.work(ship, ship.turrets[mount], timeMs, fighting);
    }
    if (!fighting) return;
    battery.sweepMissiles(timeMs);
    // Bolts wait for a tick that the pages will have, so that both ends trace them past the same poses.
    if (this.isKeyTick) battery.sweepBolts(timeMs);
    for (const ship of this.afloat) this.wear(ship);
    this.pickups.step(this.afloat, timeMs);
    this.clearWrecks();
    if (this.setup.practice) this.restock();
  }

  private fly(): void {
    for (const ship of this.afloat) {
      // Asked during the countdown too, so that a person's queue of inputs has settled by its end.
      const asked = ship.pilot?.controls() ?? HANDS_OFF;
      copyControls(this.fighting ? asked : HANDS_OFF, ship.craft.controls);
    }
    this.space.advanceTo(this.tick);
  }

  private wear(ship: Ship): void {
    const { craft, spec } = ship;
    const { timeMs } = this;
    const harmfulMps = craft.impactMps - HARMLESS_IMPACT_MPS;
    if (harmfulMps > 0) {
      ship.suffer(harmfulMps * DAMAGE_PER_MPS, { cause: "collision" }, timeMs);
      ship.tally.collisions++;
    }
    if (this.space.bound.burns(craft.body.position, spec.radiusM, timeMs)) {
      ship.suffer(Math.ceil(spec.hull * BURN_PER_TICK), { cause: "bound" }, timeMs);
    }
    if (ship.loss) ship.shield = 0;
    else ship.recharge(timeMs);
  }

  private clearWrecks(): void {
    for (const { loss, craft } of this.afloat) {
      if (!loss) continue;
      this.space.remove(craft);
      copyControls(HANDS_OFF, craft.controls);
      craft.body.velocity.setZero();
      this.afloat = this.afloat.filter((ship) => !ship.loss);
      if (this.afloat.length > 1 || this.setup.practice) continue;
      const seconds = (this.timeMs - COUNTDOWN_MS) / 1000;
      this.outcome = { winner: this.afloat[0]?.index, cause: loss.cause, seconds };
    }
  }

  private restock(): void {
    for (const ship of this.ships) {
      if (this.tick % RESUPPLY_TICKS === 0) for (const mount of MOUNTS) ship.turrets[mount].gun.resupply(1);
      if (!ship.loss || this.timeMs < ship.loss.atMs + REBUILT_AFTER_MS) continue;
      ship.rebuild();
      this.space.add(ship.craft);
      this.afloat.push(ship);
    }
  }
}

function areClose(one: Ship, other: Ship): boolean {
  const apartM = one.craft.body.position.distanceTo(other.craft.body.position);
  return one.index < other.index && apartM < one.spec.radiusM + other.spec.radiusM + CLOSE_M;
}
