import type { Play, Review, Round, RoundAnswer } from "@wardroom/games/words";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { SideEmblem } from "../../table/side-emblem.tsx";
import { isSamePlay, Spelling } from "../desk/play-list.tsx";
import { sideOf } from "../sides.ts";
import type { Sitting } from "../sitting.ts";

/** The scores so far, best first, and who has answered the open round. */
export function Standings({ shared: { players, step }, names }: Sitting): ReactNode {
  const ranked = players.map((player, seat) => ({ ...player, seat })).sort((a, b) => b.score - a.score);
  return (
    <ol className="words-standings" aria-label="Standings">
      {ranked.map(({ seat, score, resigned }) => (
        <li key={seat}>
          <SideEmblem side={sideOf(seat)} />
          <bdi className="clipped">{names[seat]}</bdi>
          {step.kind === "round" && !resigned && !step.waiting.includes(seat) && (
            <span className="words-known">
              <Check aria-hidden /> Answered
            </span>
          )}
          <b>{score}</b>
        </li>
      ))}
    </ol>
  );
}

interface ResultsProps {
  sitting: Sitting;
  round: Round;
  review: Review | undefined;
  shown: Play | undefined;
  onShow: (play: Play) => void;
}

/** What everyone made of a closed round: the viewer first, and then the best. */
export function Results({
  sitting: { names, box, viewer },
  round,
  review,
  shown,
  onShow,
}: ResultsProps): ReactNode {
  function noteOn({ play, unknown, ms }: RoundAnswer, seat: number): string {
    if (!play) return "";
    if (unknown.length > 0) return `Not in the word list: ${unknown.join(", ").toUpperCase()}`;
    const rank = review?.ranks[seat];
    const timing = box.options.mode === "speed" && `${play.score} in ${(ms / 1000).toFixed(1)} s`;
    return [timing, rank && `Rank ${rank} of ${review.count} plays`].filter(Boolean).join(" · ");
  }
  const isOwn = (seat: number): number => Number(seat === viewer?.seat);
  const ranked = round.answers
    .map((answer, seat) => ({ answer, seat }))
    .sort((a, b) => isOwn(b.seat) - isOwn(a.seat) || b.answer.points - a.answer.points);
  return (
    <ol aria-label="Answers">
      {ranked.map(({ answer, seat }) => (
        <li key={seat}>
          <button
            className="words-answer"
            disabled={!answer.play}
            aria-pressed={isSamePlay(answer.play, shown)}
            onClick={() => answer.play && onShow(answer.play)}
          >
            <bdi className="clipped">{names[seat]}</bdi>
            {answer.play ? <Spelling word={answer.play.word} /> : <span className="quiet">No answer</span>}
            <b>{answer.points}</b>
            <small>{noteOn(answer, seat)}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
