import { readSource } from "../designs.ts";
import { randomFrom } from "../random.ts";
import type { Move, Refusal } from "../rules.ts";
import { applyOrThrow, sentenceOf } from "../test-moves.ts";
import { standardDesign } from "./design.ts";
import { buildGraph } from "./engine/index.ts";
import { words } from "./game.ts";
import { startOf } from "./gcg/read.ts";
import { EMPTY, type Kit, type Laid, letterAt, without } from "./kit.ts";
import { playerAt, type WordsState } from "./state.ts";
import type { WordsAction, WordsDesign, WordsOptions, WordsOwn, WordsQuestion, WordsShared } from "./view.ts";

const LIST =
  "AA AD AE AS AT AX DO EX OX SO TA TO ACT CAT CATS SCAT DOG DOGS OAT TAX AXE COAT TACO RETAINS NASTIER ENTRAILS RATS";
export const TEST_GRAPH = buildGraph(LIST.split(" "), {
  common: ["AT", "CAT", "DOG", "TO"],
  unoffered: ["TACO", "AA"],
});

/** A design whose `words` has these keys. */
export function designOf(keys: string): WordsDesign {
  return readSource([{ path: "test.skit", text: `test: { words: {\n${keys}\n} }` }]).design as WordsDesign;
}

export interface Arrangement extends Partial<WordsOptions> {
  /** One for each seat. In rounds, the first is everyone's. */
  racks?: string[];
  /** All that is left in the bag. */
  bag?: string;
  design?: WordsDesign;
}

/** A game for tests to arrange by hand, on a clock of their own. Its state is stored and read back after each move. */
export class TestTable {
  readonly rules: ReturnType<typeof words.load>;
  readonly kit: Kit;
  state: WordsState;
  nowMs = 0;
  private readonly random = randomFrom(1);

  constructor({
    racks = ["CATSDOG", "OXAETS?"],
    bag,
    design = standardDesign(),
    ...options
  }: Arrangement = {}) {
    this.rules = words.load(words.setup.parse({ seats: racks.length, options }), design, TEST_GRAPH);
    this.kit = design.kit;
    this.state = this.rules.setup(this.random, 0);
    const { step, players } = this.state;
    const holders = step.kind === "round" ? [step] : players;
    const all = this.state.bag + holders.map(({ rack }) => rack).join("");
    holders.forEach((holder, seat) => (holder.rack = racks[seat] ?? ""));
    this.state.bag = bag ?? without(all, holders.map(({ rack }) => rack).join("")) ?? "";
  }

  get shared(): WordsShared {
    return this.rules.shared(this.state);
  }

  get scores(): number[] {
    return this.state.players.map(({ score }) => score);
  }

  /** The seats that the game waits for. */
  get asked(): number[] {
    return this.rules.asks(this.state).flatMap(({ seat, optional }) => (optional ? [] : seat));
  }

  own(seat: number): WordsOwn {
    return this.rules.own(this.state, seat);
  }

  hold(seat: number, rack: string): this {
    playerAt(this, seat).rack = rack;
    return this;
  }

  /** The tiles that spell a word from `at`. It leaves out those on the board, and each `EMPTY` of the word. */
  tiles(at: string, word: string): Laid[] {
    const { square: first = 0, step = 1 } = startOf(this.kit, at) ?? {};
    return [...word]
      .map((letter, place) => ({ square: first + place * step, letter }))
      .filter(({ square, letter }) => letter !== EMPTY && letterAt(this.state.board, square) === EMPTY);
  }

  play(seat: number, at: string, word: string): string[] {
    return this.act(seat, { type: "play", tiles: this.tiles(at, word) });
  }

  /** Returns the log. It throws at a refusal, which must change nothing. */
  act(seat: number, action: WordsAction): string[] {
    return this.move({ kind: "play", seat, action: words.action.parse(action), atMs: this.nowMs });
  }

  resign(seat: number): string[] {
    return this.move({ kind: "resign", seat, atMs: this.nowMs });
  }

  ask(seat: number | undefined, question: WordsQuestion): object | Refusal | undefined {
    return this.rules.enquire?.(question, {
      shared: this.shared,
      own: seat === undefined ? undefined : this.own(seat),
    });
  }

  private move(move: Move<WordsAction>): string[] {
    const events = applyOrThrow(this.rules, this.state, move, this.random);
    this.state = this.rules.upgrade(JSON.parse(JSON.stringify(this.state)));
    return events.map(sentenceOf);
  }
}
