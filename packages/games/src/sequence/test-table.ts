import type { Random } from "../random.ts";
import type { GameEvent, Level, Refusal, View } from "../rules.ts";
import type { Card } from "./cards.ts";
import { sequence } from "./game.ts";
import type { SequenceOptions } from "./options.ts";
import type { SequenceAction, SequenceOwn, SequenceShared, SequenceState } from "./state.ts";

interface Arrangement extends Partial<SequenceOptions> {
  seats?: number;
  seed?: number;
  round?: number;
  /** The first seats' hands, such as "5H JC". These cards are conjured, not taken from the deck. */
  hands?: string[];
  /** By side: the squares with its chips. */
  chips?: number[][];
  /** By side: a finished sequence, with its chips. */
  locked?: number[][];
}

function seededRandom(seed: number): Random {
  let bits = Math.imul(seed + 1, 0x9e3779b9);
  return () => {
    bits = (Math.imul(bits, 1664525) + 1013904223) | 0;
    return (Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

/** A game in an arranged position, for the tests in this folder. */
export class TestTable {
  readonly rules: ReturnType<typeof sequence.load>;
  readonly state: SequenceState;
  readonly random: Random;

  constructor({
    seats,
    seed = 1,
    round = 0,
    hands = [],
    chips = [],
    locked = [],
    ...options
  }: Arrangement = {}) {
    this.rules = sequence.load(sequence.setup.parse({ seats, options }));
    this.random = seededRandom(seed);
    this.state = this.rules.setup(this.random, round);
    for (const [seat, hand] of hands.entries()) this.state.hands[seat] = hand.split(" ") as Card[];
    for (const [side, squares] of [...chips.entries(), ...locked.entries()]) {
      for (const square of squares) this.state.chips[square] = side;
    }
    this.state.sequences = locked.flatMap((squares, side) => (squares.length > 0 ? [{ side, squares }] : []));
  }

  view(seat: number = this.state.turn): View<SequenceShared, SequenceOwn> {
    return { seat, shared: this.rules.shared(this.state), own: this.rules.own(this.state, seat) };
  }

  act(action: SequenceAction, seat: number = this.state.turn): GameEvent[] | Refusal {
    return this.rules.apply(this.state, { kind: "play", seat, atMs: 0, action }, this.random);
  }

  play(card: Card, square: number): GameEvent[] | Refusal {
    return this.act({ type: "play", card, square });
  }

  resign(seat: number): GameEvent[] | Refusal {
    return this.rules.apply(this.state, { kind: "resign", seat, atMs: 0 }, this.random);
  }

  choice(level: Level): SequenceAction {
    return this.rules.bot(level, this.view(), this.random);
  }

  /** Bots, given by side, play until the game ends or has had `untilMoves` moves. */
  playOn(levels: Level[], untilMoves = Infinity): void {
    while (!this.state.ending && this.state.moves < untilMoves) {
      const result = this.act(this.choice(levels[this.rules.sideOf(this.state.turn)] ?? "random"));
      if ("refused" in result) throw new Error(result.refused);
    }
  }
}
