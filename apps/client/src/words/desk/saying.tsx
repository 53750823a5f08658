import type { Judged } from "@wardroom/games/words";
import type { ReactNode } from "react";
import { Refusal } from "../../shell/refusal.tsx";
import { Spelling } from "./play-list.tsx";

interface Props {
  refusal: string | undefined;
  judged: Judged | undefined;
  note: string | undefined;
  children: ReactNode;
}

/** The words that a play forms, each with its score. */
function Verdict({ judged: { words, bonus } }: { judged: Judged }): ReactNode {
  return (
    <>
      {words.map(({ word, score }, index) => (
        <span key={index} className="formed">
          <Spelling word={word} /> <b>{score}</b>{" "}
        </span>
      ))}
      {bonus > 0 && (
        <span className="formed">
          Full rack <b>{bonus}</b>
        </span>
      )}
    </>
  );
}

/** The line that says what the tiles on the board come to, or what is wrong. */
export function Saying({ refusal, judged, note, children }: Props): ReactNode {
  return (
    <div className="words-saying">
      {refusal ? (
        <Refusal text={refusal} />
      ) : (
        <p aria-live="polite" aria-atomic>
          {judged && <Verdict judged={judged} />} <span className="quiet">{note}</span>
        </p>
      )}
      {children}
    </div>
  );
}
