import { randomInt } from "node:crypto";
import {
  Match,
  type Outcome,
  SEATS_PER_SHIP,
  shipOf,
  stationOf,
  SUB_STEPS,
  TICK_HZ,
} from "@wardroom/physics";
import { z } from "zod";
import { HostedRoom } from "../hosted-room.ts";
import { announce } from "../listing.ts";
import { ArenaState, MAX_REWIND_MS } from "../protocol/arena.ts";
import { CLOSED, type User } from "../protocol/room.ts";
import { Refusal } from "../refusal.ts";
import type { Opening } from "../seated-room.ts";
import { QueuedInput } from "./input-queue.ts";
import { furnish, mirror, mirrorScores } from "./mirror.ts";
import { type ArenaOptions, parseArenaSetup } from "./options.ts";
import { resultOf } from "./result.ts";
import { RewoundHistory } from "./rewound-history.ts";
import { Roster } from "./roster.ts";
import { ticker } from "./ticker.ts";

/** The winner flies on behind the results while the last explosion fades. */
const AFTERMATH_TICKS = 6 * TICK_HZ;
const IDLE_CLOCK_MS = 1000;

interface Running {
  match: Match;
  roster: Roster;
  /** The ship that each user has sailed on in this match. */
  sailed: Map<string, number>;
  stopAtTick: number;
  stop(): void;
}

export class ArenaRoom extends HostedRoom {
  override state = new ArenaState();
  override inputs = this.defineInput(QueuedInput, { tickRate: TICK_HZ, subSteps: SUB_STEPS });
  protected override readonly hotseat = false;
  protected override readonly parseSetup = parseArenaSetup;
  private history!: RewoundHistory;
  private running: Running | undefined;

  override onCreate(opening: Opening): void {
    void super.onCreate(opening);
    this.history = new RewoundHistory(
      this.allowRewindState({ maxRewindMs: MAX_REWIND_MS }),
      this.state.ships,
    );
    // The shared ticker steps and patches a match, so Colyseus's loop only keeps the room's timers going.
    // The order matters: without a timestep, a null patch rate starts a 60 Hz timer.
    this.setTimestep(() => this.keepMatchTime(), IDLE_CLOCK_MS);
    this.patchRate = null;
    this.change("rematch", z.unknown(), (user) => this.rematch(user));
    this.settle();
  }

  override onBeforePatch(): void {
    this.keepMatchTime();
  }

  override onDispose(): void {
    this.running?.stop();
    this.closed = true;
    announce({ kind: "closed", id: this.roomId });
  }

  private get options(): ArenaOptions {
    return JSON.parse(this.state.options) as ArenaOptions;
  }

  /** A match lives in memory. Only its result is stored. */
  protected override keep(): Promise<void> {
    return Promise.resolve();
  }

  protected override keepsSeats(): boolean {
    return this.state.phase === "playing";
  }

  /** The next match is played in this same room. */
  protected override get seatsAreFinal(): boolean {
    return false;
  }

  protected override onEmpty(forMs: number): void {
    if (!this.attendance.deserted) return;
    const abandoned = this.state.phase !== "waiting" && this.seats.people.length === 0;
    if (abandoned || forMs > this.services.emptyRoomMs) void this.close();
  }

  protected override start(): void {
    const { state } = this;
    const { hull, closeAfterSeconds, seed = randomInt(2 ** 32) } = this.options;
    const match = new Match({ seed, ships: state.ships.length, hull, closeAfterSeconds }, this.history);
    this.running?.stop();
    this.running = {
      match,
      roster: new Roster(match, this.seats, state.people, this.inputs),
      sailed: new Map(),
      stopAtTick: Infinity,
      stop: ticker.add(() => this.tickSafely()),
    };
    state.assign({ phase: "playing", round: state.round + 1, seed });
    mirror(match, state);
    mirrorScores(match, state);
  }

  protected override follow(): void {
    const { state, seats } = this;
    if (state.phase === "waiting") {
      const { hull, closeAfterSeconds, fillWithBots, startWhenCrewed } = this.options;
      state.assign({ fullHull: hull, closeAfterSeconds, fillWithBots, startWhenCrewed });
      furnish(state, seats.all.length / SEATS_PER_SHIP);
    }
    if (state.startWhenCrewed && state.phase === "waiting" && this.shipsWithPeople(2).length > 0)
      this.start();
    if (state.phase === "playing") {
      seats.all.forEach(({ holder, userId }, seat) => {
        if (holder === "person") this.running?.sailed.set(userId, shipOf(seat));
        const wanted = state.fillWithBots || stationOf(seat) === "pilot";
        if (holder === "nobody" && wanted) seats.addBot(seat, "normal");
      });
    }
    this.running?.roster.follow();
  }

  protected override checkSeat(user: User, seat: number): void {
    if (this.state.phase !== "playing" || !this.running) return;
    const ship = shipOf(seat);
    if ((this.running.sailed.get(user.id) ?? ship) !== ship) {
      throw new Refusal("forbidden", "You cannot change ships during a match.");
    }
    if (this.state.ships[ship]?.hull === 0) throw new Refusal("forbidden", "That ship has been destroyed.");
  }

  protected override sideOf(seat: number): number {
    return shipOf(seat);
  }

  private rematch(user: User): void {
    const { phase, ships } = this.state;
    if (phase === "waiting") throw new Refusal("forbidden", "There has been no match yet.");
    this.checkPlayer(user, "call a rematch");
    if (phase === "playing" && this.shipsWithPeople(1).some((ship) => ships[ship]?.hull !== 0)) {
      throw new Refusal("forbidden", "People are still fighting.");
    }
    this.start();
  }

  /** The ships that have at least `count` people aboard. Someone who has dropped counts while they are awaited. */
  private shipsWithPeople(count: number): number[] {
    const aboard = this.seats.all.flatMap(({ holder, userId }, seat) =>
      holder === "person" && !this.attendance.hasGone(userId) ? shipOf(seat) : [],
    );
    return [...new Set(aboard)].filter((ship) => aboard.filter((other) => other === ship).length >= count);
  }

  /** The ticker is shared, so a fault here must end this room and no other. */
  private tickSafely(): void {
    try {
      if (this.running) this.tick(this.running);
    } catch (error) {
      this.services.logError(error, this.roomId);
      this.running?.stop();
      void this.close(CLOSED.roomFailed);
    }
  }

  private tick(running: Running): void {
    const { match } = running;
    this.clock.tick();
    match.step();
    mirror(match, this.state);
    if (match.outcome && this.state.phase === "playing") this.finish(running, match.outcome);
    else this.broadcastPatch();
    if (match.tick >= running.stopAtTick) running.stop();
  }

  private finish(running: Running, outcome: Outcome): void {
    const { match } = running;
    running.stopAtTick = match.tick + AFTERMATH_TICKS;
    this.state.phase = "over";
    mirrorScores(match, this.state);
    this.services
      .saveResult({ roomId: this.roomId, game: this.roomName, ...resultOf(match, outcome, this.seats) })
      .catch((error: unknown) => this.services.logError(error, this.roomId));
    void this.followPeople();
  }

  /** Patches carry the room's elapsed time. Match time, unlike the wall clock, has no timer jitter in it. */
  private keepMatchTime(): void {
    this.clock.elapsedTime = this.running?.match.timeMs ?? 0;
  }
}
