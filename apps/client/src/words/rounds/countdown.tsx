import { ROUND_MS, SHARES } from "@wardroom/games/words";
import type { ReactNode } from "react";
import { useTicking } from "../../table/table-clock.ts";

interface Props {
  clock: () => number;
  sinceMs: number;
  round: string;
}

/** The time that the round has left, and the share of its score that an answer would keep now. */
export function Countdown({ clock, sinceMs, round }: Props): ReactNode {
  const spentMs = Math.min(ROUND_MS, Math.max(0, useTicking(clock) - sinceMs));
  const percent = SHARES.find(({ withinMs }) => spentMs <= withinMs)?.percent ?? 0;
  return (
    <div className={percent > 40 ? "words-countdown" : "words-countdown late"}>
      <span className="quiet">{round}</span>
      <span>
        Keeps <b>{percent}%</b>
      </span>
      <time role="timer" aria-label="Seconds left">
        {Math.ceil((ROUND_MS - spentMs) / 1000)}
      </time>
      <span className="spoken" aria-live="polite">
        {percent <= 20 && "The round is nearly over."}
      </span>
      <div className="fuse" aria-hidden>
        <div style={{ width: `${100 - (100 * spentMs) / ROUND_MS}%` }} />
      </div>
    </div>
  );
}
