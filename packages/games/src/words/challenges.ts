import { mention } from "../mention.ts";
import { enter, settleRacks } from "./ending.ts";
import type { Lexicon } from "./engine/index.ts";
import { judge } from "./judge.ts";
import { type Kit, withoutTiles } from "./kit.ts";
import { notWords, unknownWords } from "./plays.ts";
import { announce, type Making, playerAt, type WordsState } from "./state.ts";
import { giveTurn } from "./turns.ts";
import { CHALLENGE_POINTS, type Entry } from "./view.ts";

type Sheet = Pick<WordsState, "board" | "entries">;

function lastPlay({ entries }: Sheet): Extract<Entry, { kind: "play" }> {
  return entries.findLast((entry) => entry.kind === "play") as Extract<Entry, { kind: "play" }>;
}

/** The words of the last play that are not in the list. */
export function phoniesIn(kit: Kit, lexicon: Lexicon, sheet: Sheet): string[] {
  const { tiles } = lastPlay(sheet);
  const judged = judge(kit, withoutTiles(sheet.board, tiles), tiles);
  return "refused" in judged ? [] : unknownWords(lexicon, judged);
}

function withdraw(making: Making): void {
  const { state } = making;
  const play = lastPlay(state);
  const { seat, tiles, score } = play;
  playerAt(making, seat).rack = state.holdings[state.entries.indexOf(play)]?.rack ?? "";
  state.board = withoutTiles(state.board, tiles);
  state.bag += state.last.drawn;
  // Turns that were lost since the play still count.
  state.scoreless = state.last.scoreless + state.entries.length - state.entries.indexOf(play);
  enter(making, { kind: "withdrawal", seat, score: 0 - score });
}

export function challenge(making: Making, challenger: number): undefined {
  const { state, kit, lexicon, options } = making;
  const { step } = state;
  const { seat, word } = lastPlay(state);
  const next = step.kind === "turn" ? step.seat : seat + 1;
  const unknown = phoniesIn(kit, lexicon, state);
  announce(making, `${mention(challenger)} challenges ${word}.`);
  if (unknown.length > 0) {
    announce(making, `${notWords(unknown)} The play comes off the board.`);
    withdraw(making);
    return void giveTurn(making, next);
  }

  const rewarded = options.challenges === "points";
  announce(
    making,
    rewarded ? `The play stands, and ${mention(seat)} gains ${CHALLENGE_POINTS} points.` : "The play stands.",
  );
  if (rewarded) enter(making, { kind: "challengeBonus", seat, score: CHALLENGE_POINTS });
  if (step.kind === "finalPlay") return void settleRacks(making, seat);
  if (!rewarded) playerAt(making, challenger).losesTurn = true;
  giveTurn(making, next);
}

/** The game ends once nobody is left to challenge its final play. */
export function letStand(making: Making, seat: number): undefined {
  const { step } = making.state;
  if (step.kind !== "finalPlay") return;
  const waiting = step.waiting.filter((other) => other !== seat);
  if (waiting.length > 0) making.state.step = { ...step, waiting };
  else settleRacks(making, step.seat);
}
