import type { Entry } from "@wardroom/games/words";
import { type ReactNode, useEffect } from "react";
import { SideEmblem } from "../../table/side-emblem.tsx";
import { useRoving } from "../../table/use-roving.ts";
import { Spelling } from "../desk/play-list.tsx";
import { sideOf } from "../sides.ts";
import type { Sitting } from "../sitting.ts";
import type { Reviews } from "../use-reviews.ts";
import { deedOf, isTurn } from "./entries.ts";

interface Props {
  sitting: Sitting;
  /** Once turns can be set against the best. */
  reviews: Reviews | undefined;
  onStudy: (index: number) => void;
}

export function Deed({ entry }: { entry: Entry }): ReactNode {
  return entry.kind === "play" ? (
    <Spelling word={entry.word} />
  ) : (
    <span className="quiet clipped">{deedOf(entry)}</span>
  );
}

function Totals({ sitting: { shared, names }, reviews }: Omit<Props, "onStudy">): ReactNode {
  return (
    <ul className="words-totals" aria-label="Scores">
      {shared.players.map(({ score }, seat) => {
        const turns = shared.entries.flatMap((entry, index) => {
          const review = entry.seat === seat && reviews?.of(index);
          // A play with a bad word, left unchallenged, can beat every sound one.
          return review ? { made: entry.score, best: Math.max(entry.score, review.best[0]?.score ?? 0) } : [];
        });
        const sum = (key: "made" | "best"): number => turns.reduce((total, turn) => total + turn[key], 0);
        return (
          <li key={seat}>
            <span className="who">
              <SideEmblem side={sideOf(seat)} /> <bdi>{names[seat]}</bdi>
            </span>
            <b>{score}</b>
            {sum("best") > 0 && (
              <small>
                {Math.round((100 * sum("made")) / sum("best"))}% of a possible {sum("best")}
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function ScoreSheet({ sitting, reviews, onStudy }: Props): ReactNode {
  const { shared, names } = sitting;
  const { entries } = shared;
  const list = useRoving<HTMLDivElement>("li:last-child > button");
  // It scrolls from its end, so 0 is the last row.
  useEffect(() => void list.current?.scrollTo(0, 0), [list, entries.length]);
  return (
    <>
      <Totals sitting={sitting} reviews={reviews} />
      {entries.length === 0 && <p className="quiet">Nothing has been played yet.</p>}
      <div
        ref={list}
        className="words-sheet"
        role="group"
        aria-label="Score sheet"
        tabIndex={reviews || entries.length === 0 ? undefined : 0}
      >
        <ol>
          {entries.map((entry, index) => {
            const best = reviews?.of(index)?.best[0];
            const line = (
              <>
                <SideEmblem side={{ ...sideOf(entry.seat), name: names[entry.seat] ?? "" }} />
                <Deed entry={entry} />
                <span className="at">{entry.kind === "play" && entry.at}</span>
                <b>{entry.score > 0 ? `+${entry.score}` : entry.score}</b>
                <span className="total">{entry.total}</span>
                {best && best.score <= entry.score && <small className="top">The best play</small>}
                {best && best.score > entry.score && (
                  <small>
                    Best: <Spelling word={best.word} /> {best.at}, {best.score}
                  </small>
                )}
              </>
            );
            return (
              <li key={index}>
                {reviews && isTurn(entry) ? (
                  <button onClick={() => onStudy(index)}>{line}</button>
                ) : (
                  <div>{line}</div>
                )}
              </li>
            );
          })}
        </ol>
      </div>
    </>
  );
}
