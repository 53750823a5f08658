import type { Replay } from "@wardroom/games/words";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, FileUp } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { Desk } from "../desk/desk.tsx";
import { TileRow } from "../desk/tile-face.tsx";
import { deedOf, Mismatches, Sheet } from "./sheet.tsx";

interface Props {
  replay: Replay;
  /** The file's. */
  name: string;
  /** Why another file was not opened. */
  refusal: string | undefined;
  onOpen: () => void;
}

export function Stepper({ replay, name, refusal, onOpen }: Props): ReactNode {
  const { kit, names, entries, holdings, notes, boards } = replay;
  /** How many entries have happened. */
  const [step, setStep] = useState(0);
  const goTo = (next: number): void => setStep(Math.max(0, Math.min(next, entries.length)));
  const [entry, note] = [entries[step - 1], notes[step - 1]];

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const next = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: entries.length }[event.key];
    const isElsewhere = event.target instanceof Element && event.target.closest("dialog");
    if (next === undefined || event.altKey || event.metaKey || isElsewhere) return;
    event.preventDefault();
    goTo(next);
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);

  const rack = (
    <div className="replay-rack">
      {entry ? (
        <bdi className="clipped quiet">{names[entry.seat]}</bdi>
      ) : (
        <span className="quiet">Step through the game, or choose a line.</span>
      )}
      {entry && <TileRow kit={kit} tiles={holdings[step - 1]?.rack ?? ""} />}
    </div>
  );
  const actions = (
    <div className="replay-steps">
      <IconButton label="To the start" onClick={() => goTo(0)}>
        <ChevronFirst />
      </IconButton>
      <IconButton label="Back" onClick={() => goTo(step - 1)}>
        <ChevronLeft />
      </IconButton>
      <span role="status">
        {step} of {entries.length}
        {entry && (
          <span className="spoken">
            . {names[entry.seat]}: {deedOf(entry, holdings[step - 1])}, {entry.score} for a total of{" "}
            {entry.total}.
          </span>
        )}
      </span>
      <IconButton label="Forward" data-home="ask" onClick={() => goTo(step + 1)}>
        <ChevronRight />
      </IconButton>
      <IconButton label="To the end" onClick={() => goTo(entries.length)}>
        <ChevronLast />
      </IconButton>
    </div>
  );
  const aside = (
    <div className="panel study-panel replay-panel">
      <header>
        <h1 dir="auto">{replay.title || name}</h1>
        <IconButton label="Open another game" onClick={onOpen}>
          <FileUp />
        </IconButton>
      </header>
      <Refusal text={refusal} />
      <ul className="totals" aria-label="Totals">
        {names.map((player, seat) => (
          <li key={seat} aria-current={seat === entry?.seat}>
            <bdi className="clipped">{player}</bdi>{" "}
            <b>{entries.slice(0, step).findLast((each) => each.seat === seat)?.total ?? 0}</b>
          </li>
        ))}
      </ul>
      <Mismatches replay={replay} onStep={goTo} />
      <Sheet replay={replay} step={step} onStep={goTo} />
      {note && (
        <p className="note" role="note" dir="auto" tabIndex={0}>
          {note}
        </p>
      )}
    </div>
  );
  return (
    <Desk
      kit={kit}
      board={boards[step - 1] ?? replay.board}
      rack={undefined}
      last={entry?.kind === "play" ? entry.tiles : undefined}
      instead={rack}
      actions={actions}
      aside={aside}
    />
  );
}
