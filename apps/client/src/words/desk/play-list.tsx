import "./play-list.css";
import { BLANK, type Play, tileOf } from "@wardroom/games/words";
import type { ReactNode } from "react";
import { useRoving } from "../../table/use-roving.ts";

interface Props {
  /** Best first. */
  plays: readonly Play[];
  chosen: Play | undefined;
  onChoose: (play: Play) => void;
}

export function isSamePlay(one: Play | null | undefined, other: Play | null | undefined): boolean {
  return !!one && !!other && one.at === other.at && one.word === other.word;
}

/** A word in capitals, with its blanks marked. */
export function Spelling({ word }: { word: string }): ReactNode {
  return (
    <span className="words-spelling">
      {[...word].map((letter, index) =>
        tileOf(letter) === BLANK ? (
          <u key={index} title="A blank">
            {letter.toUpperCase()}
          </u>
        ) : (
          letter
        ),
      )}
    </span>
  );
}

/** Ranked plays. Those that score the same share a rank. */
export function PlayList({ plays, chosen, onChoose }: Props): ReactNode {
  const list = useRoving<HTMLOListElement>();
  return (
    <ol ref={list} className="words-plays" aria-label="Plays">
      {plays.map((play) => (
        <li key={`${play.at} ${play.word}`}>
          <button aria-pressed={isSamePlay(play, chosen)} onClick={() => onChoose(play)}>
            <span className="rank">{plays.findIndex(({ score }) => score === play.score) + 1}</span>
            <Spelling word={play.word} />
            <span className="at">{play.at}</span>
            <b>{play.score}</b>
          </button>
        </li>
      ))}
    </ol>
  );
}
