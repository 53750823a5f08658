import { mention } from "../mention.ts";
import { counted } from "../phrases.ts";
import { finish } from "./ending.ts";
import { type Laid, without, withTiles } from "./kit.ts";
import { judgeFrom, notWords, playOf, tilesOf, unknownWords } from "./plays.ts";
import { activeSeats, announce, draw, type Making, type Obstacle, playerAt } from "./state.ts";
import { ROUND_MS, type RoundAnswer, SHARES, type Step } from "./view.ts";

type RoundStep = Extract<Step, { kind: "round" }>;

const NO_ANSWER: RoundAnswer = { play: null, unknown: [], ms: ROUND_MS, points: 0 };

function openRound(making: Making): void {
  const { state, kit, random, atMs } = making;
  const rack = state.kept + draw(state, kit.rackSize - state.kept.length, random);
  state.kept = "";
  state.step = { kind: "round", rack, sinceMs: atMs, waiting: activeSeats(making) };
}

function tell(making: Making, seat: number, { play, unknown, points }: RoundAnswer): void {
  if (!play) return;
  const verdict = unknown.length > 0 ? `, but ${notWords(unknown)}` : ` for ${counted(points, "point")}.`;
  announce(making, `${mention(seat)} played ${play.word} at ${play.at}${verdict}`);
}

/** The best play goes on the board, and the quicker of equals. A rack that nobody could use goes back into the bag. */
function closeRound(making: Making, { rack }: RoundStep): void {
  const { state, options } = making;
  const answers = state.players.map((player) => {
    const answer = player.answer ?? NO_ANSWER;
    Object.assign(player, { answer: null, hints: [], score: player.score + answer.points });
    return answer;
  });
  const bestFirst = [...answers.entries()].sort(([, a], [, b]) => b.points - a.points);
  for (const [seat, answer] of bestFirst) tell(making, seat, answer);
  const sound = answers.filter(({ play, unknown }) => play && unknown.length === 0);
  const laid =
    sound.sort((a, b) => (b.play?.score ?? 0) - (a.play?.score ?? 0) || a.ms - b.ms)[0]?.play ?? null;
  state.rounds.push({ rack, answers, laid });
  if (laid) {
    state.board = withTiles(state.board, laid.tiles);
    state.kept = without(rack, tilesOf(laid)) ?? "";
  } else {
    state.bag += rack;
    announce(making, "Nobody found a play.");
  }
  const isLast =
    options.mode === "puzzle" || state.rounds.length >= options.rounds || !(state.bag || state.kept);
  if (isLast || activeSeats(making).length === 0) finish(making, "rounds");
  else state.step = { kind: "interval", waiting: activeSeats(making) };
}

/** The round, or the interval, waits no longer for this seat. */
export function excuse(making: Making, seat: number): undefined {
  const { step } = making.state;
  if (step.kind !== "round" && step.kind !== "interval") return;
  const waiting = step.waiting.filter((other) => other !== seat);
  if (waiting.length > 0) making.state.step = { ...step, waiting };
  else if (step.kind === "round") closeRound(making, step);
  else if (activeSeats(making).length > 0) openRound(making);
  else finish(making, "resignation");
}

/** A timed answer's words are not checked aloud until the round closes, or a refusal would be a look-up. */
export function answer(
  making: Making,
  seat: number,
  tiles: readonly Laid[],
  { rack, sinceMs }: RoundStep,
): Obstacle {
  const { state, kit, lexicon, options, atMs } = making;
  const judged = judgeFrom(kit, state.board, rack, tiles);
  if ("refused" in judged) return judged.refused;
  const unknown = unknownWords(lexicon, judged);
  const timed = options.mode === "speed";
  if (!timed && unknown.length > 0) return notWords(unknown);

  const ms = Math.max(0, atMs - sinceMs);
  const percent = timed ? (SHARES.find(({ withinMs }) => ms <= withinMs)?.percent ?? 0) : 100;
  const points = unknown.length > 0 ? 0 : Math.round((judged.score * percent) / 100);
  playerAt(making, seat).answer = { play: playOf(judged), unknown, ms: Math.round(ms), points };
  excuse(making, seat);
}
