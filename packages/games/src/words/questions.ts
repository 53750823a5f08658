import type { Refusal } from "../rules.ts";
import { type Lexicon, listPlays, wordsFrom } from "./engine/index.ts";
import { type Kit, type Play, withoutTiles } from "./kit.ts";
import { allowsLookUps } from "./moves.ts";
import { firstOf, formsOnly } from "./plays.ts";
import { reviewOf } from "./puzzles.ts";
import type {
  Entry,
  Review,
  WordsAnswers,
  WordsOptions,
  WordsOwn,
  WordsQuestion,
  WordsShared,
} from "./view.ts";

const HINTED_PLAYS = 10;
const HINTED_WORDS = 100;

export interface Asking {
  kit: Kit;
  options: WordsOptions;
  lexicon: Lexicon;
  shared: WordsShared;
  own?: WordsOwn;
}

/** The board as it was before an entry, from the board as it is. */
export function boardBefore(
  { board, entries }: { board: string[]; entries: readonly Entry[] },
  index: number,
): string[] {
  const standing: Play[] = [];
  for (const entry of entries.slice(index)) {
    if (entry.kind === "play") standing.push(entry);
    if (entry.kind === "withdrawal") standing.pop();
  }
  return withoutTiles(
    board,
    standing.flatMap(({ tiles }) => tiles),
  );
}

/** The board as it was before a closed round. */
export function boardBeforeRound(
  { board, rounds }: Pick<WordsShared, "board" | "rounds">,
  index: number,
): string[] {
  return withoutTiles(
    board,
    rounds.slice(index).flatMap(({ laid }) => laid?.tiles ?? []),
  );
}

function review({ kit, lexicon, shared, own }: Asking, index: number): Review | Refusal {
  const [round, entry] = [shared.rounds[index], shared.entries[index]];
  if (round) {
    const scores = round.answers.map(({ play, unknown }) =>
      play && unknown.length === 0 ? play.score : null,
    );
    return reviewOf({ kit, board: boardBeforeRound(shared, index), rack: round.rack }, lexicon, scores);
  }
  if (!entry) return { refused: "There is no such turn." };
  const holding = shared.holdings[index] ?? own?.holdings[index];
  if (!holding) return { refused: "The review opens when the game is over." };
  const score = entry.kind === "play" ? entry.score : null;
  return reviewOf({ kit, board: boardBefore(shared, index), rack: holding.rack }, lexicon, [score]);
}

export function enquire(
  asking: Asking,
  question: WordsQuestion,
): WordsAnswers[WordsQuestion["type"]] | Refusal {
  const { kit, options, lexicon, shared, own } = asking;
  if (question.type === "review") return review(asking, question.index);
  if (question.type === "lookUp") {
    const open = allowsLookUps(options) || shared.step.kind === "over";
    return open
      ? { word: question.word, known: lexicon.has(question.word) }
      : { refused: "Look-ups are off in this game." };
  }
  if (!own?.legal.hint || !own.hints.includes(question.type))
    return { refused: "Take that hint first, on your turn." };
  const mayOffer = (word: string): boolean => lexicon.mayOffer(word.toUpperCase());
  if (question.type === "word") {
    const words = wordsFrom(kit, lexicon, own.rack).filter(mayOffer);
    return { words: words.sort((a, b) => b.length - a.length).slice(0, HINTED_WORDS) };
  }
  const offered = formsOnly(kit, shared.board, mayOffer);
  const wanted = (play: Play): boolean =>
    (question.type !== "place" || play.word.toUpperCase() === question.word) && offered(play);
  return { plays: firstOf(listPlays(kit, lexicon, shared.board, own.rack), HINTED_PLAYS, wanted) };
}
