import { mention } from "../mention.ts";
import { reviewAwards } from "./awards.ts";
import { nextThrow, totalOf } from "./dice.ts";
import { at } from "./geometry.ts";
import { announce, type Play, playerAt } from "./play.ts";
import { claimWin, endIfIdle } from "./points.ts";
import { produce } from "./production.ts";
import { affordableBuilds, canBuyCard } from "./purchases.ts";
import { callRobber } from "./robber.ts";
import { runScript } from "./scripts/runner.ts";
import { placerOf } from "./set-up.ts";
import type { Occasion } from "./state.ts";

/** Runs the design's script for an occasion, if it has one. The game goes on when that is done, now or after its prompts. */
export function occur(play: Play, seat: number, occasion: Occasion): void {
  runScript(play, seat, occasion);
  if (!play.state.script) goOn(play, occasion);
}

export function goOn(play: Play, { kind }: Occasion): void {
  const { state, edition } = play;
  if (kind === "roll" && totalOf(state.roll?.faces ?? []) === edition.dice.robber) callRobber(play);
  if (kind !== "turn-end") return;
  reviewAwards(play);
  if (!claimWin(play)) passOn(play, state.turn);
}

function beginTurn(play: Play, from: number): void {
  const { state, edition } = play;
  state.turn = from % edition.seats;
  while (playerAt(play, state.turn).resigned) state.turn = (state.turn + 1) % edition.seats;
  // The last road of set-up can still be taken back, so that count runs on.
  if (state.step.kind !== "setUp") state.offersMade = state.freeMoves = 0;
  state.step = { kind: "roll" };
  state.cardPlayed = false;
  state.setAside = [];
  if (!claimWin(play) && !endIfIdle(play)) occur(play, state.turn, { kind: "turn-start" });
}

/** To the next placement of set-up that has a player, or to the first turn. */
export function continueSetUp(play: Play, from: number): void {
  const { state, edition } = play;
  for (let placed = from; placed < edition.seats * edition.setUp.rounds; placed++) {
    state.turn = placerOf(play, placed);
    state.step = { kind: "setUp", placed, corner: null };
    if (!playerAt(play, state.turn).resigned) return;
  }
  beginTurn(play, state.first);
}

/** To the next seat after `seat` that has a use for a special building phase, or to the next turn. */
export function passOn(play: Play, seat: number): void {
  const { state, edition } = play;
  if (edition.specialBuilding) {
    for (let next = (seat + 1) % edition.seats; next !== state.turn; next = (next + 1) % edition.seats) {
      const { resigned, autoPass } = playerAt(play, next);
      if (resigned || autoPass || !(canBuyCard(play, next) || affordableBuilds(play, next).length > 0))
        continue;
      state.step = { kind: "special", seat: next };
      return;
    }
  }
  state.turns++;
  state.idleTurns++;
  beginTurn(play, state.turn + 1);
}

export function roll(play: Play, seat: number): undefined {
  const { state, edition } = play;
  const faces = nextThrow(play);
  const total = totalOf(faces);
  state.roll = { number: (state.roll?.number ?? 0) + 1, seat, faces };
  state.rolls[total] = at(state.rolls, total) + 1;
  state.step = { kind: "main" };
  announce(play, `${mention(seat)} rolls ${total}.`);
  if (total !== edition.dice.robber) produce(play, total);
  occur(play, seat, { kind: "roll" });
}

export function end(play: Play, seat: number, autoPass: boolean | undefined): undefined {
  const player = playerAt(play, seat);
  player.autoPass = autoPass ?? player.autoPass;
  player.cards.push(...player.newCards.splice(0));
  if (play.state.step.kind === "special") passOn(play, seat);
  else occur(play, seat, { kind: "turn-end" });
}
