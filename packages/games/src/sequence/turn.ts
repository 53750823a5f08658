import { mention } from "../mention.ts";
import type { Random } from "../random.ts";
import type { GameEvent, Move, Refusal } from "../rules.ts";
import { type Card, labelOf } from "./cards.ts";
import { deal, draw, spend } from "./deck.ts";
import { endingAfterMove, seatsOf, sidesInPlay, verdictOn } from "./ending.ts";
import { placeOf } from "./grid.ts";
import { handOf, objectionTo, removesChip } from "./moves.ts";
import { QUICK_MOVES, sideNameOf, sideOfSeat } from "./options.ts";
import { sequencesAfter, sequencesOf } from "./sequences.ts";
import type { SequenceAction, SequenceState } from "./state.ts";

function announce(text: string): GameEvent {
  return { seenBy: "everyone", text };
}

function passTurn(state: SequenceState): void {
  state.swapped = false;
  do state.turn = (state.turn + 1) % state.hands.length;
  while (state.resigned.includes(sideOfSeat(state.turn, state)));
}

function place(state: SequenceState, seat: number, card: Card, square: number): GameEvent[] {
  const side = sideOfSeat(seat, state);
  state.chips[square] = side;
  state.last = { type: "place", seat, card, square };
  const events = [announce(`${mention(seat)} plays the ${labelOf(card)} at ${placeOf(square)}.`)];

  const lines = sequencesAfter(state, side, square);
  const finished = lines.length - sequencesOf(state, side).length;
  if (finished === 0) return events;
  const others = state.sequences.filter((locked) => locked.side !== side);
  state.sequences = [...others, ...lines.map((line) => ({ side, squares: [...line] }))];
  const feat = finished === 1 ? "a sequence" : "two sequences at once";
  return [...events, announce(`${sideNameOf(side)} finishes ${feat}.`)];
}

function remove(state: SequenceState, seat: number, card: Card, square: number): GameEvent[] {
  const owner = sideNameOf(state.chips[square] as number);
  state.chips[square] = null;
  state.last = { type: "remove", seat, card, square };
  return [
    announce(`${mention(seat)} removes ${owner}'s chip at ${placeOf(square)} with the ${labelOf(card)}.`),
  ];
}

function discard(state: SequenceState, seat: number, card: Card): GameEvent[] {
  state.last = { type: "discard", seat, card };
  return [announce(`${mention(seat)} cannot play, and discards the ${labelOf(card)}.`)];
}

function finishTurn(state: SequenceState, seat: number, random: Random): GameEvent[] {
  state.moves++;
  state.idleMoves = state.last?.type === "discard" ? state.idleMoves + 1 : 0;
  state.ending = endingAfterMove(state, sideOfSeat(seat, state));
  if (state.ending) return [announce(verdictOn(state, state.ending))];
  passTurn(state);
  if (state.rules === "standard") return draw(state, seat, random);
  if (state.moves !== QUICK_MOVES / 2) return [];
  deal(state, random);
  return [announce("Everyone is dealt six more cards.")];
}

function act(state: SequenceState, seat: number, action: SequenceAction, random: Random): GameEvent[] {
  const { card } = action;
  spend(state, seat, card);
  switch (action.type) {
    case "swap":
      state.swapped = true;
      return [announce(`${mention(seat)} swaps the dead ${labelOf(card)}.`), ...draw(state, seat, random)];
    case "discard":
      return [...discard(state, seat, card), ...finishTurn(state, seat, random)];
    case "play": {
      const play = removesChip(card, state.rules) ? remove : place;
      return [...play(state, seat, card, action.square), ...finishTurn(state, seat, random)];
    }
  }
}

function resign(state: SequenceState, seat: number): GameEvent[] {
  const side = sideOfSeat(seat, state);
  state.resigned.push(side);
  const [survivor, rival] = sidesInPlay(state) as [number, number?];
  if (rival === undefined) {
    state.ending = { by: "resignation", side: survivor };
    return [announce(`${mention(seat)} resigns.`), announce(verdictOn(state, state.ending))];
  }
  // Their cards come round again, or some squares would need a jack for the rest of the game.
  for (const mate of seatsOf(state, side)) state.discards.push(...handOf(state, mate).splice(0));
  if (sideOfSeat(state.turn, state) === side) passTurn(state);
  return [announce(`${mention(seat)} resigns. ${sideNameOf(side)} is out, and the others play on.`)];
}

export function applyMove(
  state: SequenceState,
  move: Move<SequenceAction>,
  random: Random,
): GameEvent[] | Refusal {
  if (state.ending) return { refused: "The game is over." };
  if (state.resigned.includes(sideOfSeat(move.seat, state))) return { refused: "Your side has resigned." };
  if (move.kind === "resign") return resign(state, move.seat);
  const refused = objectionTo(state, move.seat, move.action);
  return refused === undefined ? act(state, move.seat, move.action, random) : { refused };
}
