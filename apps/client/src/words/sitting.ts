import type {
  WordsAction,
  WordsAnswers,
  WordsBox,
  WordsOwn,
  WordsQuestion,
  WordsShared,
} from "@wardroom/games/words";
import type { BoardProps } from "../table/board-game.ts";

export type TableProps = BoardProps<WordsShared, WordsOwn, WordsAction, WordsBox>;

export type Ask = <Question extends WordsQuestion>(
  question: Question,
) => Promise<WordsAnswers[Question["type"]]>;

/** What every part of the page at a table is given. */
export interface Sitting extends TableProps {
  ask: Ask;
}
