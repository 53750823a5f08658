import { mention } from "../mention.ts";
import type { Outcome } from "../rules.ts";
import { IDLE_ROUNDS, QUICK_MOVES, sequencesToWin, sideNameOf, sideOfSeat } from "./options.ts";
import { canStillWin, sequencesOf } from "./sequences.ts";
import type { Ending, SequenceState } from "./state.ts";

export function seatsOf(state: SequenceState, side: number): number[] {
  return [...state.hands.keys()].filter((seat) => sideOfSeat(seat, state) === side);
}

export function sidesInPlay({ sides, resigned }: SequenceState): number[] {
  return [0, 1, 2].filter((side) => side < sides && !resigned.includes(side));
}

/** How the game ends with the move that `side` has just made, if it does. */
export function endingAfterMove(state: SequenceState, side: number): Ending | null {
  if (sequencesOf(state, side).length >= sequencesToWin(state)) return { by: "sequence", side };
  if (state.rules === "quick") return state.moves >= QUICK_MOVES ? { by: "moves" } : null;
  const sides = sidesInPlay(state);
  if (!sides.some((each) => canStillWin(state, each))) return { by: "blockade" };
  const movesInRound = (state.hands.length / state.sides) * sides.length;
  return state.idleMoves >= IDLE_ROUNDS * movesInRound ? { by: "idleness" } : null;
}

export function verdictOn(state: SequenceState, ending: Ending): string {
  switch (ending.by) {
    case "sequence":
    case "resignation": {
      const names = seatsOf(state, ending.side).map(mention);
      const side = sideNameOf(ending.side);
      if (names.length === 1) return `${names.join()} wins for ${side}.`;
      return `${names.slice(0, -1).join(", ")} and ${names.at(-1)} win for ${side}.`;
    }
    case "moves":
      return "The cards have run out with no sequence, so the game is a draw.";
    case "blockade":
      return "No side can still win, so the game is a draw.";
    case "idleness":
      return "The board has not changed for ten rounds, so the game is a draw.";
  }
}

/** A seat scores its side's sequences. */
export function outcomeOf(state: SequenceState): Outcome | undefined {
  if (!state.ending) return undefined;
  return {
    winners: "side" in state.ending ? seatsOf(state, state.ending.side) : [],
    scores: state.hands.map((_, seat) => sequencesOf(state, sideOfSeat(seat, state)).length),
  };
}
