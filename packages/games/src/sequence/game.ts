import type { Random } from "../random.ts";
import { once } from "../once.ts";
import type { GameKind, Setup } from "../rules.ts";
import { chooseAction } from "./bots/bot.ts";
import { deal, newDeck } from "./deck.ts";
import { outcomeOf } from "./ending.ts";
import { SQUARES } from "./grid.ts";
import { fallbackOf, ownOf } from "./moves.ts";
import { type SequenceOptions, sideOfSeat } from "./options.ts";
import { actionSchema, setupSchema, stateSchema } from "./schemas.ts";
import { sequencesOf } from "./sequences.ts";
import {
  type SequenceAction,
  type SequenceOwn,
  type SequenceShared,
  type SequenceState,
  STATE_VERSION,
} from "./state.ts";
import { applyMove } from "./turn.ts";

function newGame({ seats, options }: Setup<SequenceOptions>, random: Random, round: number): SequenceState {
  const state: SequenceState = {
    version: STATE_VERSION,
    rules: options.rules,
    sides: options.sides,
    chips: SQUARES.map(() => null),
    sequences: [],
    hands: Array.from({ length: seats }, () => []),
    deck: newDeck(options.rules),
    discards: [],
    turn: round % options.sides,
    swapped: false,
    moves: 0,
    idleMoves: 0,
    resigned: [],
    last: null,
    ending: null,
  };
  deal(state, random);
  return state;
}

/** A copy, since the state changes in place. */
function sharedOf(state: SequenceState): SequenceShared {
  const { ending, last } = state;
  return {
    rules: state.rules,
    sides: state.sides,
    chips: [...state.chips],
    sequences: state.sequences.map(({ side, squares }) => ({ side, squares: [...squares] })),
    turn: ending ? null : state.turn,
    moves: state.moves,
    handSizes: state.hands.map((hand) => hand.length),
    deckSize: state.deck.length,
    resigned: [...state.resigned],
    last: last && { ...last },
    ending: ending && { ...ending },
    winningLine: ending?.by === "sequence" ? [...new Set(sequencesOf(state, ending.side).flat())] : [],
  };
}

export const sequence: GameKind<SequenceOptions, SequenceState, SequenceAction, SequenceShared, SequenceOwn> =
  {
    name: "sequence",
    setup: setupSchema,
    action: actionSchema,
    isStandard: ({ options }) => options.rules === "standard",
    load(setup) {
      const stored = once(() => stateSchema(setup));
      return {
        setup: (random, round) => newGame(setup, random, round),
        upgrade: (state) => stored().parse(state),
        asks: ({ ending, turn }) => (ending ? [] : [{ seat: turn }]),
        apply: applyMove,
        fallback: (state, { seat }) => fallbackOf(ownOf(state, seat)),
        shared: sharedOf,
        own: ownOf,
        outcome: outcomeOf,
        sideOf: (seat) => sideOfSeat(seat, setup.options),
        bot: chooseAction,
      };
    },
  };
