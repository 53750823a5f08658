import type { Random } from "../random.ts";
import type { GameEvent } from "../rules.ts";
import type { Edition } from "./edition.ts";
import { at } from "./geometry.ts";
import { addTo, countOf, type Hand, RESOURCES, type Resource } from "./hand.ts";
import type { PioneersState, Player } from "./state.ts";
import type { Party, Transfer } from "./view.ts";

/** A game at one moment. */
export interface Game {
  edition: Edition;
  state: PioneersState;
}

/** A game while a move is made, and what that move has done so far. */
export interface Play extends Game {
  random: Random;
  events: GameEvent[];
  transfers: Transfer[];
  played: number | null;
}

/** Why a move is not allowed. A rule gives one before it changes anything, or else nothing. */
export type Obstacle = string | undefined;

export function playerAt({ state }: Game, seat: number): Player {
  // Not `at`, which sees so many kinds of array that V8 cannot tune it for the commonest look-up of all.
  return state.players[seat] as Player;
}

export function activeSeats({ state }: Game): number[] {
  return [...state.players.keys()].filter((seat) => !at(state.players, seat).resigned);
}

export function announce(play: Play, text: string): void {
  play.events.push({ seenBy: "everyone", text });
}

export function handOfParty(game: Game, party: Party): Hand {
  return party === "bank" ? game.state.bank : playerAt(game, party).hand;
}

/** Moves cards without showing which. */
export function slip(game: Game, from: Party, to: Party, resource: Resource, count: number): void {
  addTo(handOfParty(game, from), resource, -count);
  addTo(handOfParty(game, to), resource, count);
}

/** Moves cards in plain sight. */
export function pay(play: Play, from: Party, to: Party, cards: Hand): void {
  for (const what of RESOURCES) {
    const count = countOf(cards, what);
    if (count === 0) continue;
    slip(play, from, to, what, count);
    play.transfers.push({ from, to, what, count });
  }
}
