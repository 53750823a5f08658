import { BOARD_SIZE, type Play, type WordsQuestion } from "@wardroom/games/words";
import { type ReactNode, useState } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { LineForm } from "../../shell/line-form.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { PlayList } from "../desk/play-list.tsx";
import type { Sitting } from "../sitting.ts";

type HintQuestion = Exclude<WordsQuestion, { type: "lookUp" | "review" }>;

interface Props {
  sitting: Sitting;
  chosen: Play | undefined;
  onChoose: (play: Play | undefined) => void;
}

export function Hints({ sitting: { viewer, blocked, play, ask }, chosen, onChoose }: Props): ReactNode {
  const [found, setFound] = useState<{ plays: Play[] } | { words: string[] }>();
  const [placing, setPlacing] = useState(false);
  const { run, busy, refusal } = useAttempt();
  if (blocked || !viewer?.own.legal.hint) return <p className="quiet">Hints are for your own turn.</p>;

  async function take(question: HintQuestion): Promise<void> {
    if (!viewer?.own.hints.includes(question.type)) await play({ type: "hint", hint: question.type });
    const answer = await ask(question);
    setFound(answer);
    onChoose("plays" in answer ? answer.plays[0] : undefined);
  }

  async function place(word: string): Promise<void> {
    if (word.trim() === "") throw new Error("Type a word first.");
    await take({ type: "place", word: word.trim() });
  }

  function choose(type: HintQuestion["type"]): void {
    if (busy) return;
    setPlacing(type === "place");
    setFound(undefined);
    onChoose(undefined);
    if (type !== "place") run(() => take({ type }));
  }

  return (
    <>
      <div className="words-hints">
        <button aria-disabled={busy} title="See where a word of yours fits" onClick={() => choose("place")}>
          Place
        </button>
        <button aria-disabled={busy} title="Words that your rack makes" onClick={() => choose("word")}>
          Word
        </button>
        <button aria-disabled={busy} title="The best plays" onClick={() => choose("wordAndPlace")}>
          Word and place
        </button>
      </div>
      {placing && <LineForm label="Your word" action="Find" maxLength={BOARD_SIZE.max} onSubmit={place} />}
      <Refusal text={refusal} />
      {!found && !placing && !busy && (
        <p className="quiet">
          Place shows where a word of yours fits. Word lists what your rack makes. Word and place shows the
          best plays. The log tells everyone that you took a hint.
        </p>
      )}
      {found && "plays" in found && (
        <PlayList
          plays={found.plays}
          chosen={chosen}
          onChoose={(play) => onChoose(play === chosen ? undefined : play)}
        />
      )}
      {found && "words" in found && (
        <ul className="words-found" aria-label="Words from your rack">
          {found.words.map((word) => (
            <li key={word}>{word.toUpperCase()}</li>
          ))}
        </ul>
      )}
      {found && ("plays" in found ? found.plays : found.words).length === 0 && (
        <p className="quiet">
          {placing ? "That word cannot be played from your rack." : "Your rack makes nothing."}
        </p>
      )}
    </>
  );
}
