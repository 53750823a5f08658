import type { Entry, Holding, Replay } from "@wardroom/games/words";
import { CircleCheck, MessageSquare, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useRoving } from "../../table/use-roving.ts";
import { Spelling } from "../desk/play-list.tsx";

interface Props {
  replay: Replay;
  /** It is given how many entries have happened. */
  onStep: (step: number) => void;
}

export function deedOf(entry: Entry, holding: Holding | undefined): ReactNode {
  switch (entry.kind) {
    case "play":
      return (
        <>
          <small className="quiet">{entry.at}</small> <Spelling word={entry.word} />
        </>
      );
    case "exchange":
      return `Exchanged ${holding?.exchanged ?? entry.count}`;
    case "out":
      return `Went out: ${entry.tiles}`;
    case "leftOver":
      return `Left with ${entry.tiles}`;
    case "pass":
      return "Passed";
    case "withdrawal":
      return "Withdrawn";
    case "challengeBonus":
      return "Challenge bonus";
    case "lostTurn":
      return "Lost a turn";
    case "timePenalty":
      return "Over time";
  }
}

export function Mismatches({ replay: { mismatches, lines }, onStep }: Props): ReactNode {
  if (mismatches.length === 0) {
    return (
      <p className="sound">
        <CircleCheck aria-hidden /> Every score adds up.
      </p>
    );
  }
  return (
    <ul className="mismatches" aria-label="Scores that do not add up">
      {mismatches.map(({ line, recorded, computed }) => (
        <li key={line}>
          <button onClick={() => onStep(lines.indexOf(line) + 1)}>
            <TriangleAlert aria-hidden /> Line {line}: recorded as {recorded}, but it comes to {computed}.
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Sheet({ replay, step, onStep }: Props & { step: number }): ReactNode {
  const { names, entries, holdings, notes, lines, mismatches } = replay;
  const list = useRoving<HTMLOListElement>();
  const wrong = new Set(mismatches.map(({ line }) => line));
  // `scrollIntoView` would move the page too, and take the board off a phone's screen.
  useEffect(() => {
    const [sheet, row] = [list.current, list.current?.children[Math.max(0, step - 1)]];
    if (!sheet || !(row instanceof HTMLElement)) return;
    const lowest = row.offsetTop + row.offsetHeight - sheet.clientHeight;
    sheet.scrollTop = Math.min(row.offsetTop, Math.max(lowest, sheet.scrollTop));
  }, [list, step]);

  return (
    <ol ref={list} className="sheet" aria-label="Score sheet">
      {entries.map((entry, index) => (
        <li key={index}>
          <button
            aria-current={index === step - 1}
            title={`Line ${lines[index]}`}
            onClick={() => onStep(index + 1)}
          >
            <bdi className="clipped quiet">{names[entry.seat]}</bdi>
            <span className="clipped">{deedOf(entry, holdings[index])}</span>
            <span className="flags">
              {notes[index] && <MessageSquare role="img" aria-label="Has a note" />}
              {wrong.has(lines[index] ?? 0) && (
                <TriangleAlert className="wrong" role="img" aria-label="Does not add up" />
              )}
            </span>
            <span>{entry.score > 0 ? `+${entry.score}` : entry.score}</span>
            <b>{entry.total}</b>
          </button>
        </li>
      ))}
    </ol>
  );
}
