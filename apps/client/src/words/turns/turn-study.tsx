import type { Entry, Play, Review } from "@wardroom/games/words";
import type { ReactNode } from "react";
import { isSamePlay } from "../desk/play-list.tsx";
import { BestPlays } from "../panel/best-plays.tsx";
import { Deed } from "./score-sheet.tsx";

interface Props {
  name: string;
  entry: Entry;
  review: Review | undefined;
  shown: Play | undefined;
  onShow: (play: Play) => void;
}

/** One turn beside the best that its rack allowed. */
export function TurnStudy({ name, entry, review, shown, onShow }: Props): ReactNode {
  const made = entry.kind === "play" ? entry : undefined;
  const rank = review?.ranks[0];
  return (
    <>
      <button
        className="words-answer"
        disabled={!made}
        aria-pressed={isSamePlay(made, shown)}
        onClick={() => made && onShow(made)}
      >
        <bdi className="clipped">{name}</bdi>
        <Deed entry={entry} />
        <b>{entry.score}</b>
        {rank && (
          <small>
            Rank {rank} of {review.count} plays
          </small>
        )}
      </button>
      <BestPlays review={review} chosen={shown} onChoose={onShow} />
    </>
  );
}
