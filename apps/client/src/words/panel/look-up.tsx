import { BOARD_SIZE, type WordsAnswers } from "@wardroom/games/words";
import { type ReactNode, useState } from "react";
import { LineForm } from "../../shell/line-form.tsx";
import type { Ask } from "../sitting.ts";

export function LookUp({ ask }: { ask: Ask }): ReactNode {
  const [answer, setAnswer] = useState<WordsAnswers["lookUp"]>();
  async function lookUp(word: string): Promise<void> {
    setAnswer(undefined);
    if (word.trim() === "") throw new Error("Type a word first.");
    setAnswer(await ask({ type: "lookUp", word: word.trim() }));
  }
  return (
    <>
      <LineForm label="Is it a word?" action="Check" maxLength={BOARD_SIZE.max} onSubmit={lookUp} />
      <p aria-live="polite" className={answer?.known ? "words-known" : "refusal"}>
        {answer && `${answer.word} is ${answer.known ? "" : "not "}in the word list.`}
      </p>
    </>
  );
}
