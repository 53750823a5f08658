import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { seatRequest } from "../hosted-room.ts";
import { CLOSED, type User } from "../protocol/room.ts";
import type { LogEntry, Position } from "../protocol/table.ts";
import { parse, Refusal } from "../refusal.ts";
import { createRoom } from "../remote.ts";
import { checkSpace } from "../space.ts";
import { roomName } from "../text.ts";
import { deadlineOf } from "./asks.ts";
import { dutyFor, type Turn } from "./autoplay.ts";
import { openContest } from "./contest.ts";
import { Duties } from "./duties.ts";
import { entryFor, stateAfter } from "./history.ts";
import { type Step, tryMove } from "./play.ts";
import { rematchOf } from "./rematch.ts";
import { RollbackVote } from "./rollback.ts";
import { drawSeed } from "./setup.ts";
import type { OpenAsk } from "./store.ts";
import { StoredRoom, type TableOpening } from "./stored-room.ts";

const LOG_PAGE_MOVES = 100;
const ROLLBACK_PATIENCE_MS = 60_000;

const NAME_THE_ASK = "Name the ask that the move answers.";
const moveRequest = z.object({
  ask: z.string(NAME_THE_ASK).regex(/^\P{Cc}{0,40}$/u, NAME_THE_ASK),
  action: z.unknown(),
});
const enquireRequest = z.object({ seat: z.int().optional(), question: z.unknown() });
const logRequest = z.object({ upTo: z.int().min(0).optional() }).prefault({});

/** The one room that hosts every turn-based game. */
export abstract class TableRoom extends StoredRoom {
  protected override readonly hotseat = true;
  private vote!: RollbackVote;
  private readonly duties = new Duties((error) => this.closed || this.services.logError(error, this.roomId));

  override async onCreate(opening: TableOpening): Promise<void> {
    await super.onCreate(opening);
    this.vote = new RollbackVote(this.state, this.seats);
    this.answer("move", moveRequest, ({ user }, { ask, action }) =>
      this.inTurnAtomically(() => this.move(user, ask, parse(this.kind.action, action))),
    );
    this.change("resign", seatRequest, (user, { seat }) => this.resign(user, seat));
    this.change("cover", seatRequest, (user, { seat }) => this.cover(user, seat));
    this.change("rematch", z.unknown(), (user) => this.rematch(user));
    this.change("pause", z.object({ paused: z.boolean() }), (user, { paused }) => {
      this.checkPlayer(user, "pause the game");
      this.underWay();
      this.facts = { ...this.facts, paused };
    });
    this.change("rollBack", z.object({ to: z.int() }), (user, { to }) => {
      this.checkPlayer(user, "ask to roll back");
      this.underWay();
      this.vote.propose(user, to);
      return this.rollBackIfAgreed();
    });
    this.change("consent", z.object({ agree: z.boolean() }), (user, { agree }) => {
      this.vote.answer(user, agree);
      return this.rollBackIfAgreed();
    });
    this.answer("putAway", z.object({ name: roomName }), ({ user }, { name }) => this.putAway(user, name));
    this.answer("log", logRequest, ({ user }, { upTo }) => this.log(user, upTo));
    this.answer("enquire", enquireRequest, ({ user }, request) => this.enquire(user, request));
    this.answer("design", z.unknown(), () => {
      if (!this.design) throw new Refusal("not_found", "This table plays the standard game.");
      return this.design.copy;
    });
    this.answer("history", z.object({ move: z.int() }), ({ user }, { move }) => this.position(user, move));

    if (this.facts.round > 0 && this.state.phase === "waiting") await this.start();
    this.settle();
  }

  override onDispose(): void {
    this.duties.set([]);
    super.onDispose();
  }

  protected override async start(): Promise<void> {
    this.checkSeatsOpen();
    const { rules, services, recipe } = this;
    const { round } = this.facts;
    const state = rules.slowSetup
      ? await services.deal({ ...recipe, seed: drawSeed(services.random), round })
      : rules.setup(services.random, round);
    this.seats.all.forEach(({ holder }, seat) => holder === "nobody" && this.seats.addBot(seat, "normal"));
    const terms = {
      seats: this.seats.records,
      designed: this.design !== undefined,
      standard: this.kind.isStandard?.(recipe.setup) ?? false,
      allMembers: await services.tables.areMembers(this.seats.people),
    };
    const events = ["The game began.", ...(rules.opening?.(state) ?? [])];
    await this.commit({ state, events, action: null }, openContest(terms, Date.now()));
  }

  protected override get seatsAreFinal(): boolean {
    return this.state.phase === "over";
  }

  protected override checkSeat(user: User, seat: number): void {
    const held = this.facts.played.filter(({ userId }) => userId === user.id);
    if (held.some((each) => each.seat === seat)) return;
    if (held.length > 0) throw new Refusal("forbidden", "You have seen another seat’s hand in this game.");
    if (this.game && this.seats.at(seat).holder === "bot" && !this.attendance.isPresent(this.host.id)) {
      throw new Refusal("forbidden", "A bot’s seat can be taken only while the host is here.");
    }
  }

  /** Nor does a latecomer, from a host who still has a seat and may be back in a week. */
  protected override mayInherit(user: User): boolean {
    const dealtIn = this.facts.played.some(({ userId, dealt }) => userId === user.id && dealt);
    return super.mayInherit(user) && (!this.game || dealtIn || !this.seats.people.includes(this.host.id));
  }

  protected override keepsSeats(_userId: string, left: boolean): boolean {
    return !left || this.state.phase !== "waiting";
  }

  protected override follow(): void {
    this.mirror();
    this.vote.follow();
    // A spectator alone must not be able to run the players' clocks down.
    const ticking = this.running && this.seats.people.some((userId) => this.attendance.isPresent(userId));
    this.time.setRunning(ticking);
    const { timed } = this;
    this.state.ticking = timed && ticking;
    if (timed) this.state.timeMs = this.time.nowMs;
    const asks = this.running ? (this.facts.progress?.asks ?? []) : [];
    const duties = asks.flatMap((ask) => dutyFor(this.turnOf(ask), this.services) ?? []);
    if (this.vote.open) {
      duties.push({
        key: "vote",
        afterMs: ROLLBACK_PATIENCE_MS,
        act: () => this.inTurn(() => this.vote.end()),
      });
    }
    this.duties.set(duties);
  }

  /** Bots and clocks wait while nobody is looking, while people decide on a rollback, and while nothing can be stored. */
  private get running(): boolean {
    return (
      this.state.phase === "playing" &&
      !this.facts.paused &&
      !this.vote.open &&
      this.state.people.size > 0 &&
      !this.services.outage()
    );
  }

  private underWay(): object {
    this.checkSeatsOpen();
    if (!this.game) throw new Refusal("forbidden", "The game has not started.");
    return this.game;
  }

  private play(ask: OpenAsk, action: unknown): Step {
    const move = { kind: "play", seat: ask.seat, action, atMs: this.time.nowMs } as const;
    return { ask, ...tryMove(this.rules, this.underWay(), move, this.services.random) };
  }

  private async move(user: User, askId: string, action: unknown): Promise<void> {
    const ask = this.facts.progress?.asks.find(({ id }) => id === askId);
    if (!ask) {
      const stored = await this.services.tables.moveAnswering(this.roomId, askId);
      // The same move again, from someone who never heard that it was stored.
      if (stored?.userId === user.id && isDeepStrictEqual(stored.action, action)) return;
      this.underWay();
      throw new Refusal("invalid", "The game has moved on since you chose that move.");
    }
    const { userId, name } = this.seats.at(ask.seat);
    if (userId !== user.id) throw new Refusal("forbidden", `It is ${name || "an empty seat"}’s turn.`);
    if (this.facts.paused) throw new Refusal("forbidden", "The game is paused.");
    // The fallback may still be waiting in the queue, behind other seats'.
    if (this.time.nowMs >= (deadlineOf(ask, 0)?.dueAtMs ?? Infinity))
      throw new Refusal("invalid", "The time for that has run out.");
    const incident = this.kind.isHint?.(action) ? ({ kind: "hints" } as const) : undefined;
    await this.commit({ userId, incident, ...this.play(ask, action) });
  }

  /** It changes nothing, so it does not wait for the queue. */
  private enquire(user: User, { seat, question }: z.output<typeof enquireRequest>): Promise<object> {
    const { kind, rules, game, recipe } = this;
    if (!kind.question) throw new Refusal("invalid", "This game answers no questions.");
    if (!game) throw new Refusal("forbidden", "The game has not started.");
    if (seat !== undefined) this.checkHolder(user, seat);
    const view = { shared: rules.shared(game), own: seat === undefined ? undefined : rules.own(game, seat) };
    return this.services.enquire(user.id, { ...recipe, question: parse(kind.question, question), view });
  }

  private checkHolder(user: User, seat: number): void {
    if (this.seats.at(seat).userId !== user.id) throw new Refusal("forbidden", "That is not your seat.");
  }

  private resign(user: User, seat: number): Promise<void> {
    this.checkHolder(user, seat);
    const move = { kind: "resign", seat, atMs: this.time.nowMs } as const;
    return this.commit({
      ...tryMove(this.rules, this.underWay(), move, this.services.random),
      userId: user.id,
      incident: { kind: "resignation", seat },
    });
  }

  private cover(user: User, number: number): void {
    this.checkPlayer(user, "call a bot");
    this.underWay();
    const seat = this.seats.at(number);
    if (!seat.gone)
      throw new Refusal("forbidden", "A bot can only cover for someone who has been away a while.");
    seat.covered = true;
  }

  private turnOf(ask: OpenAsk): Turn {
    const { recipe, rules, turnMs } = this;
    const isDue = (): boolean =>
      this.running && this.facts.progress?.asks.some(({ id }) => id === ask.id) === true;
    return {
      ask,
      seat: this.seats.at(ask.seat),
      game: { recipe, rules, state: () => this.underWay() },
      deadline: this.state.ticking ? deadlineOf(ask, turnMs) : undefined,
      nowMs: this.time.nowMs,
      play: (action) => this.play(ask, action),
      answer: (choose) =>
        this.inTurnAtomically(async () => {
          const step = isDue() && choose();
          if (step) await this.commit(step);
        }),
      logError: (error) => this.services.logError(error, this.roomId),
    };
  }

  private async rollBackIfAgreed(): Promise<void> {
    if (!this.vote.carried) return;
    const { to, by } = this.state.rollback;
    this.vote.end();
    const state = this.rules.upgrade((await stateAfter(this.services.tables, this.roomId, to)).state);
    const events = [`${by} rolled the game back to ${to === 0 ? "the start" : `move ${to}`}.`];
    await this.commit({
      state,
      events,
      action: { rollBack: to },
      renewsAsks: true,
      incident: { kind: "rollback" },
    });
  }

  private async putAway(user: User, name: string): Promise<void> {
    await this.inTurn(() => {
      if (this.game) this.checkPlayer(user, "put the table away");
      else this.checkHost(user, "put the table away before the start");
      this.state.name = name;
      this.facts = { ...this.facts, saved: true, paused: this.state.phase === "playing" };
    });
    // After the answer has left.
    setImmediate(() => void this.sleep(CLOSED.putAway));
  }

  /** The new table starts at once, with bots in its empty seats. */
  private async rematch(user: User): Promise<{ id: string }> {
    const { facts, attendance } = this;
    this.checkPlayer(user, "call a rematch");
    if (this.state.phase !== "over") throw new Refusal("forbidden", "The game is not over yet.");
    if (facts.rematchId && (await this.services.tables.listing(facts.rematchId)))
      return { id: facts.rematchId };

    const host = attendance.isPresent(this.host.id) ? this.host : user;
    await checkSpace(host);
    const record = rematchOf(this.record(), host, attendance.users);
    await createRoom(this.roomName, { record, design: this.design });
    this.facts = { ...facts, rematchId: record.id };
    return { id: record.id };
  }

  private async log(user: User, upTo: number = this.state.moves): Promise<LogEntry[]> {
    const last = Math.min(upTo, this.state.moves);
    const moves = await this.services.tables.moves(this.roomId, last - LOG_PAGE_MOVES + 1, last);
    return moves.map((move) => entryFor(user.id, move));
  }

  private async position(user: User, move: number): Promise<Position> {
    if (!this.game || move < 0 || move > this.state.moves)
      throw new Refusal("invalid", "There is no such move.");
    const { rules } = this;
    const { state: stored, holders } = await stateAfter(this.services.tables, this.roomId, move);
    const state = rules.upgrade(stored);
    const own = holders.flatMap((userId, seat) =>
      userId === user.id ? { seat, own: rules.own(state, seat) } : [],
    );
    return { move, shared: rules.shared(state), own };
  }
}
