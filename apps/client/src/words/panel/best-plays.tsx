import type { Play, Review } from "@wardroom/games/words";
import type { ReactNode } from "react";
import { Refusal } from "../../shell/refusal.tsx";
import { PlayList } from "../desk/play-list.tsx";
import type { Reviews } from "../use-reviews.ts";

interface Props {
  review: Review | undefined;
  chosen: Play | undefined;
  onChoose: (play: Play) => void;
}

export function BestPlays({ review, chosen, onChoose }: Props): ReactNode {
  if (!review) return <p className="quiet">Looking for the best plays…</p>;
  if (review.best.length === 0) return <p className="quiet">This rack had no play.</p>;
  return (
    <>
      <h3 className="eyebrow">The best plays</h3>
      <PlayList plays={review.best} chosen={chosen} onChoose={onChoose} />
    </>
  );
}

export function ReviewTrouble({ reviews: { refusal, retry } }: { reviews: Reviews }): ReactNode {
  return (
    refusal && (
      <>
        <Refusal text={refusal} />
        <button onClick={retry}>Try again</button>
      </>
    )
  );
}
