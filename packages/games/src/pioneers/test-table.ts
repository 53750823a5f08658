import { readSource } from "../designs.ts";
import { randomFrom } from "../random.ts";
import type { Move } from "../rules.ts";
import { applyOrThrow, sentenceOf } from "../test-moves.ts";
import { measureRoad } from "./awards.ts";
import type { PioneersOptions } from "./box.ts";
import { standardDesign } from "./design/built-in.ts";
import type { Design } from "./design/design.ts";
import { type Edition, editionOf } from "./edition.ts";
import { pioneers } from "./game.ts";
import { at, CORNER_DIRECTIONS } from "./geometry.ts";
import { type Hand, handOf, RESOURCES } from "./hand.ts";
import { put } from "./placement.ts";
import { playerAt, slip } from "./play.ts";
import type { PioneersState, Player } from "./state.ts";
import type { PioneersAction, PioneersOwn, PioneersShared } from "./view.ts";

/** A design whose `game` has these keys. */
export function designOf(keys: string): Design {
  return readSource([{ path: "test.skit", text: `test: { game: {\n${keys}\n} }` }]).design as Design;
}

export interface Arrangement {
  seats?: number;
  options?: Partial<PioneersOptions>;
  design?: Design;
  /** Seat 0 is in it, on an empty beginner map. */
  step?: "setUp" | "roll" | "main";
}

/** A game for tests to arrange by hand, and then to play by the rules. Its state is stored and read back after each move. */
export class TestTable {
  readonly rules: ReturnType<typeof pioneers.load>;
  readonly edition: Edition;
  state: PioneersState;
  /** What `random` gives next, before it goes back to its seed. */
  readonly draws: number[] = [];
  private readonly seeded = randomFrom(1);

  constructor({ seats = 4, options, design = standardDesign(), step = "main" }: Arrangement = {}) {
    const setup = pioneers.setup.parse({ seats, options: { map: "beginner", ...options } });
    this.rules = pioneers.load(setup, design);
    this.edition = editionOf(setup, design);
    this.state = { ...this.rules.setup(this.seeded, 0), first: 0, turn: 0 };
    if (step !== "setUp") this.state.step = { kind: step };
  }

  get shared(): PioneersShared {
    return this.rules.shared(this.state);
  }

  /** The seats that the game waits for. */
  get asked(): number[] {
    return this.rules.asks(this.state).flatMap(({ seat, optional }) => (optional ? [] : seat));
  }

  own(seat: number = 0): PioneersOwn {
    return this.rules.own(this.state, seat);
  }

  player(seat: number): Player {
    return playerAt(this, seat);
  }

  /** Without the resources that it has none of. */
  hand(seat: number): Partial<Hand> {
    return Object.fromEntries(Object.entries(this.player(seat).hand).filter(([, count]) => count > 0));
  }

  hex(q: number, r: number): number {
    return this.edition.geometry.hexes.findIndex((hex) => hex.q === q && hex.r === r);
  }

  corner(q: number, r: number, direction: string): number {
    return at(at(this.edition.geometry.hexes, this.hex(q, r)).corners, CORNER_DIRECTIONS.indexOf(direction));
  }

  /** Clockwise from the north. */
  cornersOf(q: number, r: number): number[] {
    return at(this.edition.geometry.hexes, this.hex(q, r)).corners;
  }

  edge(from: number, to: number): number {
    const { edges, corners } = at(this.edition.geometry.spots, from);
    return at(edges, corners.indexOf(to));
  }

  piece(id: string): number {
    return this.edition.pieces.findIndex((piece) => piece.id === id);
  }

  card(id: string): number {
    return this.edition.cards.findIndex((card) => card.id === id);
  }

  /** From the bank. */
  give(seat: number, cards: Partial<Hand>): this {
    for (const resource of RESOURCES) slip(this, "bank", seat, resource, handOf(cards)[resource]);
    return this;
  }

  deal(seat: number, ...ids: string[]): this {
    this.player(seat).cards.push(...ids.map((id) => this.card(id)));
    return this;
  }

  place(seat: number, id: string, ...spots: number[]): this {
    for (const spot of spots) put(this, spot, { seat, piece: this.piece(id) });
    this.state.players.forEach((_, each) => measureRoad(this, each));
    return this;
  }

  /** Roads from each of these corners to the next. */
  road(seat: number, corners: number[]): this {
    return this.place(
      seat,
      "road",
      ...corners.slice(1).map((to, index) => this.edge(at(corners, index), to)),
    );
  }

  /** Returns the log as `reader` sees it, with seats as `P0`. It throws at a refusal, which must change nothing. */
  act(seat: number, action: PioneersAction, reader: number = -1): string[] {
    return this.move({ kind: "play", seat, action: pioneers.action.parse(action), atMs: 0 }, reader);
  }

  resign(seat: number): string[] {
    return this.move({ kind: "resign", seat, atMs: 0 }, -1);
  }

  build(seat: number, id: string, spot: number): string[] {
    return this.act(seat, { type: "build", piece: this.piece(id), spot });
  }

  play(seat: number, id: string): string[] {
    return this.act(seat, { type: "play", card: this.card(id) });
  }

  answer(seat: number, choice: number | string): string[] {
    return this.act(seat, { type: "answer", choice });
  }

  /** Two dice, for the seat whose turn it is. */
  roll(total: number): string[] {
    const first = Math.min(6, total - 1);
    this.draws.push((first - 1 + 6 * (total - first - 1) + 0.5) / 36);
    return this.act(this.state.turn, { type: "roll" });
  }

  private move(move: Move<PioneersAction>, reader: number): string[] {
    const events = applyOrThrow(this.rules, this.state, move, () => this.draws.shift() ?? this.seeded());
    this.state = this.rules.upgrade(JSON.parse(JSON.stringify(this.state)));
    return events.filter(({ seenBy }) => seenBy === "everyone" || seenBy.includes(reader)).map(sentenceOf);
  }
}
