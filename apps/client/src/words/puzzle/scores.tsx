import type { PuzzleScores } from "@wardroom/rooms/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import { puzzles } from "./puzzles.ts";

/** They are fetched again when the viewer is `entered` in them. */
export function Scores({ id, title, entered }: { id: string; title: string; entered: boolean }): ReactNode {
  const [scores, setScores] = useState<PuzzleScores>();
  const { run, refusal } = useAttempt();
  useEffect(() => {
    let wanted = true;
    run(() => puzzles.scores(id).then((found) => wanted && setScores(found)));
    return () => void (wanted = false);
  }, [run, id, entered]);

  const others = scores ? scores.count - scores.best.length : 0;
  return (
    <section className="puzzle-scores" aria-label="Scores">
      <h2 className="eyebrow">{title}</h2>
      <Refusal text={refusal} />
      {scores?.count === 0 && <p className="quiet">No first attempts yet.</p>}
      <ol>
        {scores?.best.map(({ name, score, own }, index, best) => (
          <li key={index} aria-current={own}>
            <span className="quiet">{best.findIndex((other) => other.score === score) + 1}</span>
            <bdi className="clipped">{name}</bdi>
            <b>{score}</b>
          </li>
        ))}
      </ol>
      {others > 0 && <p className="quiet">And {others.toLocaleString("en")} more.</p>}
    </section>
  );
}
