import { measureAround } from "./awards.ts";
import { type Hand, handOf, RESOURCES } from "./hand.ts";
import { put } from "./placement.ts";
import { type Game, pay, type Play, playerAt } from "./play.ts";
import type { Trace } from "./state.ts";

/** Offers, trades with the bank and take-backs in one turn. Each restarts the clock, so there must be an end to them. */
const MAX_FREE_MOVES = 100;
export const TOO_MANY_MOVES = `A turn may have at most ${MAX_FREE_MOVES} offers, bank trades and take-backs.`;

const NOTHING: Hand = handOf();

export function hasFreeMoves({ state }: Game): boolean {
  return state.freeMoves < MAX_FREE_MOVES;
}

/** The seat that may take a move back, if one may. */
export function undoer(game: Game): number | undefined {
  return hasFreeMoves(game) ? game.state.undo.at(-1)?.seat : undefined;
}

/** Called before a move that shows nothing hidden. The caller fills in what the move then does. */
export function trace({ state }: Game, seat: number): Trace {
  const { step, turn, robber, idleTurns, longestRoad } = state;
  const left: Trace = {
    kind: "move",
    seat,
    step,
    turn,
    robber,
    idleTurns,
    longestRoad,
    paid: NOTHING,
    got: NOTHING,
    placed: null,
  };
  if (state.undo[0]?.seat !== seat) state.undo = [];
  state.undo.push(left);
  return left;
}

export function retrace(
  play: Play,
  { seat, paid, got, placed, step, turn, robber, idleTurns, longestRoad }: Trace,
): void {
  Object.assign(play.state, { step, turn, robber, idleTurns, longestRoad });
  pay(play, seat, "bank", got);
  pay(play, "bank", seat, paid);
  if (placed) {
    put(play, placed.spot, placed.replaced);
    measureAround(play, placed.spot, seat);
    for (const resource of RESOURCES) playerAt(play, seat).collected[resource] -= got[resource];
  }
}
