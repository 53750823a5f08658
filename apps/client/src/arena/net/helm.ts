import { type InputHandle, Predict, type SimReconciler } from "@colyseus/sdk";
import {
  clamp,
  type Controls,
  copyControls,
  COUNTDOWN_MS,
  Craft,
  HANDS_OFF,
  type MatchSetup,
  newPose,
  nth,
  type Pose,
  Space,
  tickAt,
  timeOfTick,
} from "@wardroom/physics";
import {
  type ArenaInput,
  newPoseFields,
  type PoseFields,
  readPose,
  type ShipState,
  writePose,
} from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import type { ArenaRoom } from "./arena-room.ts";
import { Pacer } from "./pacer.ts";

/** One input waiting on the server covers about 25 ms of jitter each way. */
const WANTED_SLACK = 1;
const SLACK_EASING_MS = 250;
const PACE_PER_SLACK = 0.03;
const MAX_PACE_CHANGE = 0.1;
const CORRECTION_EASING_MS = 120;

function place({ body }: Craft, state: ShipState): void {
  readPose(state, body);
  body.angularVelocity.set(state.wx, state.wy, state.wz);
}

/** The pilot's end of the link: it sends their controls, and flies their ship ahead of the server. */
export class Helm {
  /** Called with how far each patch moved the predicted ship. */
  onCorrection: ((metres: number) => void) | undefined;

  /** The match time that the predicted ship has reached in this frame. */
  timeMs = 0;

  private readonly craft: Craft;
  /** The other ships coast on from the last patch, so that running into one is felt at once. */
  private readonly others = new Map<Craft, ShipState>();
  private readonly space: Space;
  private readonly truth: ShipState;
  private readonly predict: Pick<Predict, "sim" | "tick" | "dispose">;
  private readonly prediction: SimReconciler<Controls, PoseFields & { timeMs: number }, object>;
  private readonly pacer = new Pacer();
  private readonly beforeCorrection = new Vec3();
  private tick = 0;
  /** Inputs that the server has already flown without. */
  private lateInputs = 0;
  private slack = WANTED_SLACK;
  private pacedMs = 0;

  constructor(
    private readonly room: ArenaRoom,
    private readonly input: InputHandle<ArenaInput>,
    setup: MatchSetup,
    ship: number,
  ) {
    this.truth = nth(room.state.ships, ship);
    this.space = new Space(setup);
    const crafts = setup.ships.map(({ spec }) => new Craft(spec, newPose()));
    this.craft = nth(crafts, ship);
    crafts.forEach((craft, index) => {
      this.space.add(craft);
      if (index !== ship) this.others.set(craft, nth(room.state.ships, index));
    });
    this.adopt();
    const fields = { ...newPoseFields(), timeMs: 0 };
    this.predict = Predict.get(room);
    this.prediction = this.predict.sim({
      input,
      world: {},
      smoothMs: CORRECTION_EASING_MS,
      adopt: () => this.adopt(),
      step: (_context, _world, controls) => this.step(controls),
      pose: () => {
        writePose(this.craft.body, fields);
        fields.timeMs = timeOfTick(this.tick);
        return fields;
      },
      onReconcile: () => this.onCorrection?.(this.beforeCorrection.distanceTo(this.craft.body.position)),
    });
  }

  /** Sends the inputs that are due and returns how many. Writes the ship's pose for this frame to `out`. */
  frame(elapsedMs: number, controls: Readonly<Controls>, out: Pose): number {
    const pacedMs = elapsedMs * this.pace(elapsedMs);
    this.pacedMs += pacedMs;
    this.predict.tick(this.pacedMs);
    const ticks = this.pacer.ticksIn(pacedMs);
    copyControls(controls, this.input.data);
    for (let tick = 0; tick < ticks; tick++) this.input.send();
    const predicted = this.prediction.pose();
    readPose(predicted, out);
    this.timeMs = predicted.timeMs;
    return ticks;
  }

  dispose(): void {
    this.prediction.dispose();
    this.predict.dispose();
    copyControls(HANDS_OFF, this.input.data);
  }

  /** Time runs a little fast or slow here, until inputs reach the server just before it needs them. */
  private pace(elapsedMs: number): number {
    this.slack += (this.truth.slack - this.slack) * (1 - Math.exp(-elapsedMs / SLACK_EASING_MS));
    return 1 + clamp((WANTED_SLACK - this.slack) * PACE_PER_SLACK, -MAX_PACE_CHANGE, MAX_PACE_CHANGE);
  }

  private adopt(): void {
    this.beforeCorrection.copy(this.craft.body.position);
    place(this.craft, this.truth);
    for (const [craft, state] of this.others) {
      place(craft, state);
      craft.body.collisionResponse = state.hull > 0;
      craft.controls.thrust = state.thrust;
      craft.controls.assist = false;
    }
    this.tick = tickAt(this.room.clock.lastServerTime());
    this.lateInputs = Math.max(0, -this.truth.slack);
  }

  private step(controls: Readonly<Controls>): void {
    if (this.lateInputs > 0) {
      this.lateInputs--;
      return;
    }
    this.tick++;
    copyControls(timeOfTick(this.tick) > COUNTDOWN_MS ? controls : HANDS_OFF, this.craft.controls);
    this.space.advanceTo(this.tick);
  }
}
