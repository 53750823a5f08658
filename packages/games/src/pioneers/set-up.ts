import { mention } from "../mention.ts";
import { listed } from "../phrases.ts";
import type { Random } from "../random.ts";
import type { GameEvent } from "../rules.ts";
import type { Island } from "./box.ts";
import { throwDice, totalOf } from "./dice.ts";
import type { Edition } from "./edition.ts";
import { at } from "./geometry.ts";
import { handOf, handOfEach } from "./hand.ts";
import type { Game } from "./play.ts";
import { type PioneersState, STATE_VERSION } from "./state.ts";

/** Those who tie for the highest roll again. */
function rollOff({ seats, dice }: Edition, random: Random): Pick<PioneersState, "rollOff" | "first"> {
  const rounds: PioneersState["rollOff"] = [];
  let rolling = [...Array(seats).keys()];
  while (rolling.length > 1) {
    const round = rolling.map((seat) => ({ seat, total: totalOf(throwDice(dice, random)) }));
    const highest = Math.max(...round.map(({ total }) => total));
    rolling = round.flatMap(({ seat, total }) => (total === highest ? seat : []));
    rounds.push(round);
  }
  return { rollOff: rounds, first: at(rolling, 0) };
}

export function tellRollOff({ rollOff: rounds, first }: PioneersState): GameEvent[] {
  const lines = rounds.map((round, index) => {
    const rolls = listed(round.map(({ seat, total }) => `${mention(seat)} rolls ${total}`));
    return `${index === 0 ? "To see who starts" : "To break the tie"}, ${rolls}.`;
  });
  return [...lines, `${mention(first)} starts.`].map((text) => ({ seenBy: "everyone", text }));
}

export function newGame(
  edition: Edition,
  { tiles, harbours, robber }: Omit<Island, "cells">,
  random: Random,
): PioneersState {
  const { seats, bankStock, pieces } = edition;
  const { first, rollOff: rounds } = rollOff(edition, random);
  return {
    version: STATE_VERSION,
    tiles,
    harbours,
    robber,
    spots: edition.geometry.spots.map(() => null),
    players: Array.from({ length: seats }, () => ({
      hand: handOf(),
      cards: [],
      newCards: [],
      hiddenPoints: 0,
      knights: 0,
      roadLength: 0,
      stock: pieces.map(({ count }) => count),
      collected: handOf(),
      autoPass: false,
      resigned: false,
    })),
    bank: handOfEach(bankStock),
    deck: edition.cards.map(({ count }) => count),
    rollOff: rounds,
    first,
    turn: first,
    step: { kind: "setUp", placed: 0, corner: null },
    turns: 0,
    idleTurns: 0,
    cardPlayed: false,
    setAside: [],
    longestRoad: null,
    largestArmy: null,
    roll: null,
    rolls: edition.ways.map(() => 0),
    thrown: [],
    offer: null,
    offers: 0,
    offersMade: 0,
    freeMoves: 0,
    undo: [],
    script: null,
    resigning: [],
    latest: { number: 0, transfers: [], played: null },
    ending: null,
  };
}

/** In order, then in reverse, and so on. */
export function placerOf({ edition: { seats }, state }: Game, placed: number): number {
  const place = placed % seats;
  const backwards = Math.floor(placed / seats) % 2 === 1;
  return (state.first + (backwards ? seats - 1 - place : place)) % seats;
}
