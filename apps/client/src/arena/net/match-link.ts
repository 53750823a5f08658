import type { InputHandle } from "@colyseus/sdk";
import {
  Ballistics,
  type Controls,
  type MatchSetup,
  newPose,
  nth,
  type Pose,
  PoseLog,
  shipOf,
  Space,
  stationOf,
} from "@wardroom/physics";
import {
  ArenaInput,
  type Mark,
  NO_SHIP,
  readPose,
  RENDER_DELAY_MS,
  type ShotState,
} from "@wardroom/rooms/protocol";
import { type ArenaRoom, setupOf, steeredSeat } from "./arena-room.ts";
import { Gunfire } from "./gunfire.ts";
import { Helm } from "./helm.ts";
import { News } from "./news.ts";
import { PlaybackClock } from "./playback-clock.ts";
import { RingReader } from "./ring-reader.ts";
import { type Aim, Trigger } from "./trigger.ts";

/** The player, as the link sees them. Each is asked once a frame, and only in the seat that needs it. */
export interface Hands {
  controls(): Readonly<Controls>;
  /** Asked after the frame's poses are known. */
  aim(trigger: Trigger): Readonly<Aim>;
}

/** A page's whole netcode for one match. It touches no DOM, so the tests and benchmarks run it as it is. */
export class MatchLink {
  readonly clock = new PlaybackClock();
  readonly history = new PoseLog();
  readonly setup: MatchSetup;
  readonly space: Space;
  readonly gunfire: Gunfire;
  readonly news: News;
  /** The one pose of each ship in this frame. Cameras, hulls, turrets and muzzles all derive from it. */
  readonly poses: readonly Pose[];
  /** The seat that this connection works, while its ship is still in the fight. */
  seat: number | undefined;
  helm: Helm | undefined;
  trigger: Trigger | undefined;

  private readonly round: number;
  private readonly input: InputHandle<ArenaInput>;
  private readonly received: readonly Pose[];
  private readonly shots: RingReader<ShotState>;
  private readonly stopHearingMarks: () => void;
  private lastMark: Mark | undefined;
  private recordedMs = 0;
  private frameAtMs: number | undefined;

  constructor(readonly room: ArenaRoom) {
    const { state } = room;
    this.round = state.round;
    this.clock.sample(room.clock.lastServerTime(), -1);
    room.clock = this.clock;
    this.input = room.input({
      type: ArenaInput,
      renderDelay: RENDER_DELAY_MS,
      allowRewind: ({ fire }) => fire,
    });
    this.setup = setupOf(state);
    this.space = new Space(this.setup);
    const ballistics = new Ballistics(this.setup, this.space.field, this.history, state.ships);
    this.gunfire = new Gunfire(this.setup.weapons, ballistics);
    this.poses = Array.from(state.ships, (ship) => readPose(ship, newPose()));
    this.received = this.poses.map(newPose);
    this.shots = new RingReader(state.shots, state.shotCount);
    this.news = new News(state);
    this.record();
    this.followSeat();
    room.onStateChange(this.onPatch);
    this.stopHearingMarks = room.onMessage<Mark>("marked", (mark) => (this.lastMark = mark));
  }

  /** The time to draw moving obstacles at. A pilot's ship meets them as they will be when the server gets there. */
  get obstacleMs(): number {
    return this.helm?.timeMs ?? this.clock.shownMs;
  }

  /** The enemy that this seat's crew have marked, while it flies. */
  get mark(): Mark | undefined {
    return this.lastMark && this.room.state.ships[this.lastMark.ship]?.hull ? this.lastMark : undefined;
  }

  /** Moves the match on to this frame and sends the inputs that are due. Returns how many it sent. */
  frame(nowMs: number, hands: Hands): number {
    const elapsedMs = nowMs - (this.frameAtMs ?? nowMs);
    this.frameAtMs = nowMs;
    if (this.room.state.round !== this.round) return 0;
    this.clock.advance(nowMs);
    this.poses.forEach((pose, ship) => this.history.poseAt(ship, this.clock.shownMs, pose));
    const sent = this.work(elapsedMs, hands);
    this.gunfire.advance(this.clock.shownMs);
    return sent;
  }

  dispose(): void {
    this.room.onStateChange.remove(this.onPatch);
    this.stopHearingMarks();
    this.leaveSeat();
  }

  private work(elapsedMs: number, hands: Hands): number {
    if (this.seat === undefined) return 0;
    const pose = nth(this.poses, shipOf(this.seat));
    if (this.helm) return this.helm.frame(elapsedMs, hands.controls(), pose);
    if (!this.trigger) return 0;
    const { shownMs } = this.clock;
    return this.trigger.frame(elapsedMs, hands.aim(this.trigger), pose, shownMs);
  }

  private readonly onPatch = (): void => {
    const { state } = this.room;
    if (state.round !== this.round) return;
    if (this.clock.lastServerTime() > this.recordedMs) this.record();
    this.shots.readUpTo(state.shotCount, (shot) => this.showShot(shot));
    this.news.read();
    this.trigger?.supplies.follow(this.recordedMs);
    this.followSeat();
  };

  private record(): void {
    this.received.forEach((pose, ship) => readPose(nth(this.room.state.ships, ship), pose));
    this.recordedMs = this.clock.lastServerTime();
    this.history.record(this.recordedMs, this.received);
  }

  private showShot({ seat, weapon, firedAtMs, yaw, pitch, lock }: ShotState): void {
    const mount = stationOf(seat);
    // This page showed its own shots as they were fired.
    if (seat === this.seat || mount === "pilot") return this.trigger?.supplies.confirm(firedAtMs);
    const locked = lock === NO_SHIP ? undefined : lock;
    this.gunfire.add({ ship: shipOf(seat), mount, weapon, firedAtMs, yaw, pitch, lock: locked });
  }

  private followSeat(): void {
    const { phase, ships } = this.room.state;
    const held = phase === "playing" ? steeredSeat(this.room) : undefined;
    const seat = held !== undefined && nth(ships, shipOf(held)).hull > 0 ? held : undefined;
    if (seat === this.seat) return;
    this.leaveSeat();
    this.seat = seat;
    if (seat === undefined) return;
    const [ship, station] = [shipOf(seat), stationOf(seat)];
    if (station === "pilot") this.helm = new Helm(this.room, this.input, this.setup, ship);
    else this.trigger = new Trigger(this.input, this.gunfire, this.setup, ship, station, nth(ships, ship));
    // It may have been made before this page was listening. One that was heard since is newer.
    this.room.request("marked").then(
      (mark) => (this.lastMark ??= mark as Mark),
      () => undefined,
    );
  }

  private leaveSeat(): void {
    this.helm?.dispose();
    this.trigger?.dispose();
    this.seat = this.helm = this.trigger = this.lastMark = undefined;
  }
}
