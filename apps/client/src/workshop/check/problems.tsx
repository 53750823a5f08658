import "./problems.css";
import type { Place } from "@wardroom/skit";
import { CircleAlert, CircleCheck, Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { Refusal } from "../../shell/refusal.tsx";
import type { Check } from "./use-check.ts";

interface MistakeProps {
  place?: Place;
  reason: string;
  count?: number;
  onJump: (place: Place) => void;
}

export function Mistake({ place, reason, count, onJump }: MistakeProps): ReactNode {
  return (
    <button className="mistake" disabled={!place} onClick={() => place && onJump(place)}>
      <CircleAlert aria-hidden />
      <span>
        {reason}{" "}
        {place && (
          <u>
            {place.file}, line {place.line}
          </u>
        )}
      </span>
      {count !== undefined && <b>{count === 1 ? "once" : `${count} times`}</b>}
    </button>
  );
}

export function Problems({ check, onJump }: { check: Check; onJump: (place: Place) => void }): ReactNode {
  const { files, problem, failure, deal } = check;
  const playable = !problem && !failure && deal;
  const unused = playable ? files?.map(({ path }) => path).filter((path) => !deal.used.includes(path)) : [];
  return (
    <section className="problems" aria-label="Problems" aria-live="polite">
      {!files && <p className="quiet">Checking…</p>}
      <Refusal text={failure} />
      {problem && <Mistake place={problem} reason={problem.reason} onJump={onJump} />}
      {playable && (
        <p className="all-well">
          <CircleCheck aria-hidden /> Ready to play
        </p>
      )}
      {unused && unused.length > 0 && (
        <p className="quiet">
          <Unlink aria-hidden /> <span>Not imported, so not checked: {unused.join(", ")}</span>
        </p>
      )}
    </section>
  );
}
