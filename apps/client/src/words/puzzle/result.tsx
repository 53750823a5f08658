import "./result.css";
import type { Play } from "@wardroom/games/words";
import type { PuzzleAttempt } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { isSamePlay, PlayList, Spelling } from "../desk/play-list.tsx";

interface Props {
  attempt: PuzzleAttempt;
  shown: Play;
  onShow: (play: Play) => void;
}

export function Result({ attempt: { play, review }, shown, onShow }: Props): ReactNode {
  const rank = review.ranks[0] ?? 1;
  // The count leaves out words that are never offered, and this play may be one.
  const count = Math.max(rank, review.count).toLocaleString("en");
  return (
    <section className="puzzle-result" aria-label="Result">
      <p role="status" tabIndex={-1} data-home="cover">
        <strong>{rank === 1 ? "The best play!" : `Rank ${rank.toLocaleString("en")} of ${count}`}</strong>{" "}
        <span className="quiet">
          {rank === 1
            ? `Rank 1 of ${count}`
            : `${(review.best[0]?.score ?? 0) - play.score} short of the best`}
        </span>
      </p>
      <div className="words-plays">
        <button aria-pressed={isSamePlay(play, shown)} onClick={() => onShow(play)}>
          <span className="rank">You</span>
          <Spelling word={play.word} />
          <span className="at">{play.at}</span>
          <b>{play.score}</b>
        </button>
      </div>
      <h2 className="eyebrow">Top plays</h2>
      <PlayList plays={review.best} chosen={shown} onChoose={onShow} />
    </section>
  );
}
