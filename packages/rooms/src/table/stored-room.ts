import { ClientState } from "@colyseus/core";
import type { GameKind, Rules, Setup } from "@wardroom/games";
import { CLOSED_BY_ADMIN } from "../closure.ts";
import { type Forgetful, tableWithout } from "../erasure.ts";
import { HostedRoom, type SetupRequest } from "../hosted-room.ts";
import { identityOf } from "../guarded-room.ts";
import { announce, type Listing } from "../listing.ts";
import { CLOSED, JOIN_AGAIN, type User } from "../protocol/room.ts";
import { TableState } from "../protocol/table.ts";
import type { RoomRecord } from "../record.ts";
import type { Admission, Opening } from "../seated-room.ts";
import type { GameResult } from "../result.ts";
import { RoomySerializer } from "../roomy-serializer.ts";
import { deadlineOf } from "./asks.ts";
import { afterMove, afterSeatChange, type Contest, finishersOf, newsOf } from "./contest.ts";
import type { TableDesign } from "./design.ts";
import { entryFor } from "./history.ts";
import { sleepingListingFor, tableListingFor } from "./listing.ts";
import { Mirror, mirrorView } from "./mirror.ts";
import { recordStep, type Step } from "./play.ts";
import { Scribe } from "./scribe.ts";
import { chooseSetup, type LoadedSetup, loadSetup, parseTableSetup } from "./setup.ts";
import {
  factsIn,
  type TableFacts,
  tableFacts,
  type TableRecord,
  tableRecord,
  type TableWrite,
} from "./store.ts";
import { TableClock } from "./table-clock.ts";
import type { Recipe } from "./thought.ts";
import { reviveWords, type WordList } from "./word-list.ts";

export interface TableOpening extends Opening {
  design?: TableDesign;
  /** The JSON that a table which wakes was read from. */
  storedAs?: string;
}

/** What a spectator sees of a table, and the hash of its words. */
export interface TableSight {
  box: object;
  /** From the start of the game. */
  shared: object | undefined;
  designTitle: string;
  wordsHash: string;
}

/** The half of a table that loses nothing: what it stores, when, and what it shows of that. */
export abstract class StoredRoom extends HostedRoom implements Forgetful {
  override state = new TableState();
  protected abstract readonly kind: GameKind;
  /** Replaced whole, never edited, so that a failed write can put the old ones back. */
  protected facts!: TableFacts;
  protected time!: TableClock;
  /** The game's state in the rules' current version. */
  protected game: object | undefined;
  protected design: TableDesign | undefined;
  private words: WordList | undefined;
  private loaded: (LoadedSetup & { key: string; design: TableDesign | undefined }) | undefined;
  private readonly reflection = new Mirror(this.state);
  /** A table that failed to open has none. */
  private scribe: Scribe | undefined;
  private writing = false;
  private closedByAdmin = false;

  override async onCreate({ services, record: given, design, storedAs }: TableOpening): Promise<void> {
    const record = tableRecord.parse(given);
    // Whoever opens a table has had its graph built already.
    this.words = await reviveWords(services.wordLists, record);
    await super.onCreate({ services, record });
    this.design = design;
    this.time = new TableClock(record.timeMs);
    this.game = record.progress ? this.rules.upgrade(record.progress.state) : undefined;
    // A table that cannot be shown must fail here, before anything of it is written or announced.
    this.mirror();
    this.scribe = await Scribe.open(services.tables, { record, design, words: this.words }, storedAs);
    if (!record.progress) await this.keep();
  }

  override setSerializer(): void {
    super.setSerializer(
      new RoomySerializer(({ box, shared, secrets }: TableState) => [
        box,
        ...shared.values(),
        ...[...secrets.values()].flatMap(({ own }) => [...(own?.values() ?? [])]),
      ]),
    );
  }

  /** The room's timer calls this too, and must not show a change that is still on its way to the disk. */
  override broadcastPatch(): boolean {
    return !this.writing && super.broadcastPatch();
  }

  override onDispose(): void {
    if (this.scribe && !this.closedByAdmin && !this.evicted)
      announce({ kind: "changed", listing: sleepingListingFor(this.scribe.last.record), minor: false });
  }

  override onBeforeShutdown(): void {
    void this.sleep();
  }

  override vacate(): Promise<void> {
    return this.sleep();
  }

  /** It waits for any write, whose move would look like someone else's. */
  override isCurrent(): Promise<boolean> {
    return this.queue.run(() => this.scribe?.isHeld() ?? true);
  }

  /** An admin may have closed the table while it was waking, and found nothing awake. */
  override async admit(user: User, password: string | undefined): Promise<Admission> {
    if (!(await this.services.tables.isClosed(this.roomId))) return super.admit(user, password);
    void this.close(CLOSED.byAdmin);
    return { code: "forbidden", message: CLOSED_BY_ADMIN };
  }

  override close(code?: number): Promise<void> {
    this.closedByAdmin ||= code === CLOSED.byAdmin;
    return super.close(code);
  }

  forget(user: User): Promise<void> {
    return this.inTurn(() => this.adopt(tableWithout(this.record(), user)));
  }

  /** Public so that any process can call it through the matchmaker. */
  sight(): TableSight {
    const { box, designTitle } = this.state;
    const shared = this.game && this.rules.shared(this.game);
    return { box: JSON.parse(box) as object, shared, designTitle, wordsHash: this.words?.hash ?? "" };
  }

  protected get rules(): Rules {
    return this.load().rules;
  }

  /** 0 at a table without clocks. */
  protected get turnMs(): number {
    return this.load().turnMs;
  }

  /** Whether table time matters now. */
  protected get timed(): boolean {
    return this.turnMs > 0 || (this.facts.progress?.asks.some((ask) => deadlineOf(ask, 0)) ?? false);
  }

  protected get recipe(): Recipe {
    return { game: this.kind.name, setup: this.load().setup, design: this.design?.json, words: this.words };
  }

  private get setup(): Setup {
    return { seats: this.seats.all.length, options: JSON.parse(this.state.options) as object };
  }

  protected override parseSetup(asked: SetupRequest): Setup {
    return parseTableSetup(this.kind, asked, this.services.random);
  }

  protected override async setUp(asked: SetupRequest): Promise<void> {
    const { kind, services, setup, design, words } = this;
    const taken = this.seats.all.filter(({ holder }) => holder !== "nobody").length;
    const chosen = await chooseSetup(kind, asked, services, { ...setup, taken, design, words });
    this.arrange(chosen);
    this.design = chosen.design;
    this.words = chosen.words;
  }

  protected override hasSpareChair(): boolean {
    const full = this.seats.all.every(({ holder }) => holder !== "nobody");
    return full && this.state.phase === "waiting" && this.rules.spareChair === true;
  }

  protected override sideOf(seat: number): number {
    return this.rules.sideOf(seat);
  }

  protected override record(): TableRecord {
    // V8 gives an object that starts with a spread and then gains keys a shape of its own, which is slow.
    return Object.assign(super.record(), this.facts, { wordsHash: this.words?.hash ?? "" });
  }

  protected override adopt(record: RoomRecord): void {
    super.adopt(record);
    this.facts = tableFacts.parse(record);
  }

  /** A move that was stored stands, whatever failed after it. */
  protected override recover(before: RoomRecord): void {
    const { record = tableRecord.parse(before), design, words } = this.scribe?.last ?? {};
    this.design = design;
    this.words = words;
    this.adopt(
      record.progress?.moves === tableFacts.parse(before).progress?.moves ? before : structuredClone(record),
    );
  }

  protected override listing(): Listing {
    return tableListingFor(this.record(), this.attendance.users);
  }

  protected override async keep(): Promise<void> {
    // A set-up whose rules cannot be loaded must fail before it is stored.
    this.load();
    const { contest } = this.facts;
    const underWay = contest && this.state.phase === "playing";
    const sideOf = (seat: number): number => this.sideOf(seat);
    await this.write({}, underWay ? { contest: afterSeatChange(contest, this.record(), sideOf) } : {});
  }

  protected override onEmpty(forMs: number): void {
    if (forMs > this.services.graceMs) void this.sleep();
  }

  /** Stores a step, then shows it: the patch, and then its lines of the log. The caller holds the queue. */
  protected async commit(step: Step, standing: Contest | null = this.facts.contest): Promise<void> {
    const { rules, facts, seats } = this;
    if (!standing) throw new Error("The table does not say who was dealt in");
    const contest = afterMove(standing, step.incident);
    const told = { ...step, events: [...step.events, ...newsOf(facts.contest, contest)] };
    const { progress, move } = recordStep(told, {
      rules,
      before: facts.progress,
      seats: seats.records,
      timeMs: step.atMs ?? this.time.nowMs,
    });
    const result = this.resultOf(step.state, contest);
    await this.write({ move, result }, { progress, contest, phase: result ? "over" : "playing" });
    this.game = step.state;
    for (const client of this.clients) {
      // One that is still joining asks for the log once it is in.
      if (client.state !== ClientState.JOINED) continue;
      client.send("moved", entryFor(identityOf(client).user.id, move), { afterNextPatch: true });
    }
  }

  protected mirror(): void {
    const { state, game, facts } = this;
    if (game && facts.progress) this.reflection.show(this.rules, game, facts.progress, this.turnMs);
    state.paused = facts.paused;
    state.rematchId = facts.rematchId;
    state.box = this.load().box;
    state.spareChair = this.hasSpareChair();
    state.movesAreFinal = this.rules.movesAreFinal ?? false;
    state.designTitle = this.design?.copy.title ?? "";
    for (const client of this.clients) mirrorView(state, client);
  }

  /** Stores the clock and leaves only rows behind. */
  protected async sleep(code: number = JOIN_AGAIN): Promise<void> {
    const banked = this.queue.run(() =>
      this.closed || !this.timed ? undefined : this.write({}, { timeMs: this.time.nowMs }),
    );
    void banked.catch((error: unknown) => this.services.logError(error, this.roomId));
    await this.close(code);
  }

  /** Nothing in memory changes unless the write succeeds. */
  private async write(
    { move, result }: Pick<TableWrite, "move" | "result">,
    changes: Partial<TableRecord> = {},
  ): Promise<void> {
    const { scribe, design, words } = this;
    if (!scribe) throw new Error("The table is not open");
    const draft = { ...this.record(), ...changes };
    draft.played = playedWith(draft, move?.number === 0);
    if (!move && scribe.hasWritten(draft)) return;
    const outage = this.services.outage();
    if (outage) throw outage;
    const record = { ...draft, timeMs: this.time.nowMs };
    try {
      this.writing = true;
      await scribe.write({ record, design, words }, { listing: sleepingListingFor(record), move, result });
    } catch (error) {
      await this.leaveIfOvertaken(scribe);
      throw error;
    } finally {
      this.writing = false;
    }
    this.facts = factsIn(record);
    this.state.phase = record.phase;
  }

  /**
   * A write can fail after it has landed, or because the table has a new owner. What is stored is the truth, so
   * everyone then joins again. If the database cannot say, the table is asked when it is back.
   */
  private async leaveIfOvertaken(scribe: Scribe): Promise<void> {
    if (this.services.outage() || (await scribe.isHeld().catch(() => true))) return;
    this.closed = true;
    // After the refusal has left.
    setImmediate(() => void this.evict());
  }

  private resultOf(state: object, contest: Contest): GameResult | undefined {
    const outcome = this.rules.outcome(state);
    if (!outcome) return undefined;
    const { startedAtMs, unrated } = contest;
    const seats = finishersOf(contest, outcome, this.seats.records, (seat) => this.sideOf(seat));
    return {
      roomId: this.roomId,
      game: this.roomName,
      startedAtMs,
      unrated,
      seats,
      details: { ...this.setup },
    };
  }

  private load(): LoadedSetup {
    const { design, words } = this;
    const key = `${this.seats.all.length} ${this.state.options} ${words?.hash ?? ""}`;
    if (this.loaded?.key !== key || this.loaded.design !== design)
      this.loaded = {
        key,
        design,
        ...loadSetup(this.kind, { ...this.setup, design, words }, this.facts.round),
      };
    return this.loaded;
  }
}

function playedWith({ played, seats, progress }: TableRecord, dealt: boolean): TableRecord["played"] {
  const known = (userId: string, seat: number): boolean =>
    played.some((each) => each.userId === userId && each.seat === seat);
  const fresh = seats.flatMap(({ userId }, seat) =>
    progress && userId && !known(userId, seat) ? { userId, seat, dealt } : [],
  );
  return [...played, ...fresh];
}
