import { mention } from "../mention.ts";
import { counted, listed } from "../phrases.ts";
import { at } from "./geometry.ts";
import { activeSeats, announce, type Game, type Play, playerAt } from "./play.ts";
import type { Ending, Result } from "./view.ts";

function roadPoints({ edition, state }: Game, seat: number): number {
  return state.longestRoad === seat ? edition.longestRoad.points : 0;
}

function armyPoints({ edition, state }: Game, seat: number): number {
  return state.largestArmy === seat ? edition.largestArmy.points : 0;
}

function piecePoints(game: Game, seat: number, piece: number): number {
  const { count, points } = at(game.edition.pieces, piece);
  return (count - at(playerAt(game, seat).stock, piece)) * points;
}

/** What the others can count. */
export function shownPoints(game: Game, seat: number): number {
  let points = roadPoints(game, seat) + armyPoints(game, seat);
  for (let piece = 0; piece < game.edition.pieces.length; piece++) points += piecePoints(game, seat, piece);
  return points;
}

export function totalPoints(game: Game, seat: number): number {
  return shownPoints(game, seat) + playerAt(game, seat).hiddenPoints;
}

export function resultOf(game: Game, seat: number): Result {
  const { hiddenPoints, collected } = playerAt(game, seat);
  return {
    points: totalPoints(game, seat),
    piecePoints: game.edition.pieces.map((_, piece) => piecePoints(game, seat, piece)),
    longestRoad: roadPoints(game, seat),
    largestArmy: armyPoints(game, seat),
    hiddenPoints,
    collected: { ...collected },
  };
}

export function finish(play: Play, by: Ending["by"], winners: number[]): void {
  play.state.ending = { by, winners };
  const points = counted(totalPoints(play, at(winners, 0)), "point");
  announce(
    play,
    `${listed(winners.map(mention))} ${winners.length === 1 ? "wins" : "share the win"} with ${points}.`,
  );
}

/** A player wins only on their own turn, which neither set-up nor a special building phase is. */
export function claimWin(play: Play): boolean {
  const { step, turn, ending } = play.state;
  if (ending) return true;
  if (step.kind === "setUp" || step.kind === "special" || playerAt(play, turn).resigned) return false;
  if (totalPoints(play, turn) < play.edition.choices.pointsToWin) return false;
  finish(play, "points", [turn]);
  return true;
}

export function endIfIdle(play: Play): boolean {
  const { idleRounds } = play.edition;
  if (play.state.idleTurns < idleRounds) return false;
  const seats = activeSeats(play);
  if (play.state.idleTurns < idleRounds * seats.length) return false;
  const most = Math.max(...seats.map((seat) => totalPoints(play, seat)));
  announce(play, `Nobody has built or bought anything for ${counted(idleRounds, "round")}.`);
  finish(
    play,
    "idle",
    seats.filter((seat) => totalPoints(play, seat) === most),
  );
  return true;
}
