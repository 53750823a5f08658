import { randomInt } from "node:crypto";
import { CloseCode } from "@colyseus/core";
import {
  Match,
  nth,
  type Outcome,
  seededRandom,
  shipOf,
  stationOf,
  SUB_STEPS,
  TICK_HZ,
} from "@wardroom/physics";
import { z } from "zod";
import { type Forgetful, roomWithout } from "../erasure.ts";
import { identityOf, type Relocate } from "../guarded-room.ts";
import { announce, type Listing } from "../listing.ts";
import { HIT_SLOTS, NO_SHIP } from "../protocol/arena.ts";
import type { Mark } from "../protocol/arena-messages.ts";
import { CLOSED, type User } from "../protocol/room.ts";
import { EMPTY_SEAT } from "../record.ts";
import { Refusal } from "../refusal.ts";
import { type ArenaOpening, HangarRoom } from "./hangar-room.ts";
import { QueuedInput } from "./input-queue.ts";
import { mirror, mirrorGunfire } from "./mirror.ts";
import { resultOf } from "./result.ts";
import { Roster } from "./roster.ts";
import { SentHistory } from "./sent-history.ts";
import { ticker } from "./ticker.ts";

/** The winner flies on behind the results while the last explosion fades. */
const AFTERMATH_TICKS = 6 * TICK_HZ;
const IDLE_CLOCK_MS = 1000;
/** Against a table, which costs 1 and 1 more for each client. */
const WEIGHT_OF_A_MATCH = 30;
const WEIGHT_OF_A_CLIENT = 5;
/** Long enough to reload the page. */
const REJOIN_MS = 5000;
const SEEDS = 2 ** 32;

interface Running {
  match: Match;
  history: SentHistory;
  /** Shots and hits since the last patch. */
  unsentEvents: number;
  roster: Roster;
  /** By the ship whose crew made it. */
  marks: Map<number, Mark>;
  stopAtTick: number;
  stop(): void;
}

/** Runs one match after another. */
export class ArenaRoom extends HangarRoom implements Forgetful {
  override inputs = this.defineInput(QueuedInput, { tickRate: TICK_HZ, subSteps: SUB_STEPS });
  private running: Running | undefined;

  override onCreate(opening: ArenaOpening): void {
    super.onCreate(opening);
    // This makes clients stamp their inputs. The poses are kept by `SentHistory`, in the pages' own code.
    this.allowRewindState().attachAll(this.state.ships, { fields: [] });
    // The shared ticker steps and patches a match, so Colyseus's loop only keeps the room's timers going.
    // The order matters: without a timestep, a null patch rate starts a 60 Hz timer.
    this.setTimestep(() => this.keepMatchTime(), IDLE_CLOCK_MS);
    this.patchRate = null;
    this.change("rematch", z.unknown(), (user) => this.rematch(user));
    this.answer("mark", z.object({ ship: z.int() }), ({ user }, { ship }) => this.mark(user, ship));
    this.answer("marked", z.unknown(), ({ user }) => this.markOf(user));
    this.settle();
  }

  override onBeforePatch(): void {
    this.keepMatchTime();
    const { running, state } = this;
    if (!running) return;
    running.history.send(state.ships);
    mirror(running.match, state);
    running.unsentEvents = 0;
  }

  override onDispose(): void {
    this.running?.stop();
    this.closed = true;
    if (!this.evicted) announce({ kind: "closed", id: this.roomId });
  }

  override get weight(): number {
    return WEIGHT_OF_A_MATCH + WEIGHT_OF_A_CLIENT * this.clients.length;
  }

  /** Until its last explosion has faded. Practice has no end, and a match that nobody has open is not worth the wait. */
  override get isInMatch(): boolean {
    const { running } = this;
    if (!running || running.match.tick >= running.stopAtTick) return false;
    return !this.options.practice && this.emptyForMs < REJOIN_MS;
  }

  /** The hangar moves, with its people and designs. With nowhere to go, the room ends. */
  override async vacate(relocate: Relocate): Promise<void> {
    await this.queue.run(() => (this.closed = true));
    const record = this.record();
    const seats =
      record.phase === "waiting"
        ? record.seats
        : record.seats.map((seat) => (seat.userId ? seat : EMPTY_SEAT));
    await relocate(this.roomName, {
      record: { ...record, seats, phase: "waiting" },
      copies: this.copies,
    }).then(
      () => this.evict(),
      () => this.shut(CloseCode.SERVER_SHUTDOWN),
    );
  }

  forget(user: User): Promise<void> {
    return this.inTurn(() => this.adopt(roomWithout(this.record(), user)));
  }

  /** A host must not escape a loss by moving on, or by deleting the room. */
  protected override get mayBeLeft(): boolean {
    return this.state.phase !== "playing" || this.running?.roster.muster.unrated !== null;
  }

  protected override listing(): Listing {
    const { room, members } = super.listing();
    return { room: { ...room, deletable: this.mayBeLeft }, members };
  }

  /** A match lives in memory. Only its result is stored. */
  protected override keep(): Promise<void> {
    return Promise.resolve();
  }

  protected override keepsSeats(): boolean {
    return this.state.phase === "playing";
  }

  protected override onEmpty(forMs: number): void {
    if (!this.attendance.deserted) return;
    const abandoned = this.state.phase !== "waiting" && this.seats.people.length === 0;
    if (abandoned || forMs > this.services.emptyRoomMs) void this.close();
  }

  protected override start(): void {
    const { state } = this;
    const { seed } = this.options;
    const setup = this.lineUp(seed ?? randomInt(SEEDS));
    // Pages are sent the setup's seed, which must not tell them where the pickups will be.
    const luck = seededRandom(seed === undefined ? randomInt(SEEDS) : ~seed);
    const history = new SentHistory();
    const match = new Match(setup, history, luck);
    this.running?.stop();
    this.running = {
      match,
      history,
      unsentEvents: 0,
      roster: new Roster(match, this.seats, state.people, this.inputs, luck, this.options),
      marks: new Map(),
      stopAtTick: Infinity,
      stop: ticker.add(() => this.tickSafely()),
    };
    state.assign({ phase: "playing", round: state.round + 1, winner: NO_SHIP, scores: "[]" });
    state.setup = JSON.stringify(setup);
    mirror(match, state);
  }

  protected override follow(): void {
    const { state, seats } = this;
    super.follow();
    if (state.startWhenCrewed && state.phase === "waiting" && this.shipsWithPeople(2).length > 0)
      this.start();
    if (state.phase === "playing") {
      seats.all.forEach(({ holder }, seat) => {
        const wanted = state.fillWithBots || stationOf(seat) === "pilot";
        if (holder === "nobody" && wanted) seats.addBot(seat, this.options.level);
      });
    }
    this.running?.roster.follow();
  }

  protected override checkSeat(user: User, seat: number): void {
    if (this.state.phase !== "playing" || !this.running) return;
    const ship = shipOf(seat);
    if ((this.running.roster.logbook.shipOf(user.id) ?? ship) !== ship) {
      throw new Refusal("forbidden", "You cannot change ships during a match.");
    }
    if (this.state.ships[ship]?.hull === 0 && !this.options.practice)
      throw new Refusal("forbidden", "That ship has been destroyed.");
  }

  /** A mark is a message and not state, so that the enemy cannot read it. */
  private mark(user: User, enemy: number): void {
    const own = shipOf(this.seatOf(user));
    if (this.state.phase !== "playing" || !this.running) throw new Refusal("forbidden", "No match is on.");
    const { match, marks } = this.running;
    if (enemy !== NO_SHIP && (enemy === own || !match.ships[enemy]?.hull))
      throw new Refusal("invalid", "Only an enemy that is still flying can be marked.");
    nth(match.ships, own).marked = enemy === NO_SHIP ? undefined : enemy;
    marks.set(own, { ship: enemy, by: user.name });
    const crew = this.crewOf(own);
    for (const client of this.clients) {
      if (crew.includes(identityOf(client).user.id)) client.send("marked", marks.get(own));
    }
  }

  private markOf(user: User): Mark {
    return this.running?.marks.get(shipOf(this.seatOf(user))) ?? { ship: NO_SHIP, by: "" };
  }

  private rematch(user: User): void {
    const { phase, ships } = this.state;
    if (phase === "waiting") throw new Refusal("forbidden", "There has been no match yet.");
    this.checkPlayer(user, "call a rematch");
    if (this.hasNotice) throw new Refusal("unavailable", "The server is restarting. Try again in a moment.");
    if (
      phase === "playing" &&
      !this.options.practice &&
      this.shipsWithPeople(1).some((ship) => ships[ship]?.hull !== 0)
    ) {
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
    mirrorGunfire(match, this.state);
    running.unsentEvents += match.battery.shots.length + match.battery.hits.length;
    if (match.outcome && this.state.phase === "playing") this.finish(running, match.outcome);
    // Heavy fire is sent early, before it can fill a ring.
    else if (match.isKeyTick || running.unsentEvents >= HIT_SLOTS / 2) this.broadcastPatch();
    if (match.tick >= running.stopAtTick) running.stop();
  }

  private finish(running: Running, outcome: Outcome): void {
    const { match, roster } = running;
    running.stopAtTick = match.tick + AFTERMATH_TICKS;
    const scores = JSON.stringify(roster.logbook.scores(this.seats.all));
    this.state.assign({ phase: "over", winner: outcome.winner ?? NO_SHIP, scores });
    this.services
      .saveResult(resultOf(match, outcome, roster, this.record()))
      .catch((error: unknown) => this.services.logError(error, this.roomId));
    void this.followPeople();
  }

  /** Patches carry the room's elapsed time. Match time, unlike the wall clock, has no timer jitter in it. */
  private keepMatchTime(): void {
    this.clock.elapsedTime = this.running?.match.timeMs ?? 0;
  }
}
