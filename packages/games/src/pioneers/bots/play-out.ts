import { type Random, randomFrom } from "../../random.ts";
import { sizeOf } from "../hand.ts";
import { asksOf } from "../legal.ts";
import { applyMove } from "../moves.ts";
import { activeSeats, type Game } from "../play.ts";
import type { PioneersState } from "../state.ts";
import type { PioneersAction } from "../view.ts";
import { ownOf, sharedOf } from "../views.ts";
import { guessState } from "./guess.ts";
import { byHabit } from "./habits.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { type Plan, stepTowards } from "./plans.ts";
import { progressOf, prospectsOf } from "./prospects.ts";
import { SKILLS } from "./skill.ts";

/** Nobody bargains in an imagined game: each offer would cost a move from every seat. */
const SELF = { ...SKILLS.hard, offersPerTurn: 0 };
const RIVAL = { ...SELF, racesForAwards: false, reach: 2 };
/** A card's script may take as long as this many moves. */
const MOVES_PER_SCRIPT = 8;
const MAX_MOVES = 200;

/** One future: a guess at the secrets, and a run of dice that is the same whichever plan is tried. */
export class PlayOut {
  /** What it has cost. */
  moves = 0;
  private readonly game: Game;
  private readonly dice: Random;
  private readonly luck: Random;

  constructor(
    private readonly start: Outlook,
    seed: number,
  ) {
    this.luck = randomFrom(seed);
    this.dice = randomFrom(~seed);
    this.game = { edition: start.edition, state: guessState({ ...start, random: this.luck }) };
  }

  /** Follows the plan, lets everyone play by habit until this seat's next turn is over, and gives its chance of winning. */
  chanceWith({ action, goal }: Plan): number {
    const { seat } = this.start;
    const { state } = this.game;
    const lastTurn = state.turns + activeSeats(this.game).length;
    let next: PioneersAction | undefined = action;
    while (next && this.make(seat, next) && goal && next.type === "exchange")
      next = stepTowards(this.outlookOf(seat), goal);
    while (!state.ending && state.turns <= lastTurn && this.moves < MAX_MOVES) {
      const mover = asksOf(this.game).find(({ optional }) => !optional)?.seat ?? seat;
      this.make(mover, this.habitOf(state, mover));
    }
    return this.chance();
  }

  private habitOf(state: PioneersState, seat: number): PioneersAction {
    const { hand, cards } = state.players[seat] ?? {};
    if (hand && cards?.length === 0 && !state.script) {
      // Most moves need no thought.
      if (state.step.kind === "roll") return { type: "roll" };
      if (state.step.kind === "main" && sizeOf(hand) < 2) return { type: "end" };
    }
    return byHabit(this.outlookOf(seat));
  }

  private make(seat: number, action: PioneersAction): boolean {
    const { edition, state } = this.game;
    const random = action.type === "roll" ? this.dice : this.luck;
    this.moves += state.script || action.type === "play" || action.type === "buy" ? MOVES_PER_SCRIPT : 1;
    const play = { edition, state, random, events: [], transfers: [], played: null };
    return !("refused" in applyMove(play, { kind: "play", seat, action, atMs: 0 }));
  }

  private outlookOf(seat: number): Outlook {
    const view = { seat, shared: sharedOf(this.game), own: ownOf(this.game, seat) };
    return outlookOf(this.game.edition, seat === this.start.seat ? SELF : RIVAL, view, this.luck);
  }

  private chance(): number {
    const { ending } = this.game.state;
    if (ending) return Number(ending.winners.includes(this.start.seat));
    const progress = progressOf(this.start);
    const oddsOf = (seat: number): number => prospectsOf({ ...this.outlookOf(seat), skill: SELF }, progress);
    const own = oddsOf(this.start.seat);
    const others = activeSeats(this.game).filter((seat) => seat !== this.start.seat);
    return 1 / others.reduce((sum, seat) => sum + Math.exp(oddsOf(seat) - own), 1);
  }
}
