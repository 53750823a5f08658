import { mention } from "../mention.ts";
import { counted } from "../phrases.ts";
import { enter, settleRacks } from "./ending.ts";
import { type Laid, without, withTiles } from "./kit.ts";
import { judgeFrom, notWords, playOf, tilesOf, unknownWords } from "./plays.ts";
import { activeSeats, announce, draw, type Game, type Making, type Obstacle, playerAt } from "./state.ts";

const SCORELESS_ROUNDS = 3;

export function hasChallenges({ mode, challenges }: Game["options"]): boolean {
  return mode === "game" && challenges !== "off";
}

export function mayExchange({ state, kit }: Pick<Game, "state" | "kit">): boolean {
  return state.bag.length >= kit.rackSize;
}

function loseTurn(making: Making, seat: number): void {
  playerAt(making, seat).losesTurn = false;
  making.state.scoreless++;
  enter(making, { kind: "lostTurn", seat, score: 0 });
  announce(making, `${mention(seat)} loses a turn.`);
}

/** To this seat, or the next that may move. The game ends here if too many turns have scored nothing. */
export function giveTurn(making: Making, from: number, challengeable: number | null = null): void {
  const { state } = making;
  if (state.scoreless >= SCORELESS_ROUNDS * activeSeats(making).length) {
    announce(making, `${state.scoreless} turns in a row have scored nothing.`);
    return settleRacks(making, undefined);
  }
  const seat = from % state.players.length;
  const { resigned, losesTurn } = playerAt(making, seat);
  if (losesTurn && !resigned) loseTurn(making, seat);
  if (losesTurn || resigned) return giveTurn(making, seat + 1, challengeable);
  state.step = { kind: "turn", seat, challengeable };
}

function endTurn(making: Making, seat: number, scored: boolean): void {
  making.state.scoreless = scored ? 0 : making.state.scoreless + 1;
  playerAt(making, seat).hints = [];
}

export function play(making: Making, seat: number, tiles: readonly Laid[]): Obstacle {
  const { state, kit, random } = making;
  const player = playerAt(making, seat);
  const judged = judgeFrom(kit, state.board, player.rack, tiles);
  if ("refused" in judged) return judged.refused;
  const open = hasChallenges(making.options);
  const unknown = open ? [] : unknownWords(making.lexicon, judged);
  if (unknown.length > 0) return notWords(unknown);

  enter(making, { kind: "play", seat, ...playOf(judged) });
  announce(
    making,
    `${mention(seat)} plays ${judged.word} at ${judged.at} for ${counted(judged.score, "point")}.`,
  );
  state.board = withTiles(state.board, tiles);
  const kept = without(player.rack, tilesOf(judged)) ?? "";
  state.last = { drawn: draw(state, kit.rackSize - kept.length, random), scoreless: state.scoreless };
  player.rack = kept + state.last.drawn;
  endTurn(making, seat, judged.score > 0);
  if (player.rack) giveTurn(making, seat + 1, open ? seat : null);
  else if (!open) settleRacks(making, seat);
  else
    state.step = { kind: "finalPlay", seat, waiting: activeSeats(making).filter((other) => other !== seat) };
}

export function exchange(making: Making, seat: number, tiles: string): Obstacle {
  const { state, kit, random } = making;
  const player = playerAt(making, seat);
  const kept = without(player.rack, tiles);
  if (!mayExchange(making)) return `An exchange needs ${kit.rackSize} tiles in the bag.`;
  if (kept === undefined) return "You do not have those tiles.";

  enter(making, { kind: "exchange", seat, count: tiles.length, score: 0 }, tiles);
  announce(making, `${mention(seat)} exchanges ${counted(tiles.length, "tile")}.`);
  player.rack = kept + draw(state, tiles.length, random);
  state.bag += tiles;
  endTurn(making, seat, false);
  giveTurn(making, seat + 1);
}

export function pass(making: Making, seat: number): undefined {
  enter(making, { kind: "pass", seat, score: 0 });
  announce(making, `${mention(seat)} passes.`);
  endTurn(making, seat, false);
  giveTurn(making, seat + 1);
}
