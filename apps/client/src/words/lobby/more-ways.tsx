import "./more-ways.css";
import { CalendarDays, FileUp, Puzzle, Timer, User } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useNewRoom } from "../../lobby/new-room.ts";
import { Refusal } from "../../shell/refusal.tsx";

export function MoreWays(): ReactNode {
  const { open, busy, refusal } = useNewRoom();
  const start = (mode: string, seats: number) => (): void =>
    open({ game: "words", seats, options: { mode } }, { seat: 0, start: seats === 1 });
  return (
    <div className="words-ways">
      <button disabled={busy} onClick={start("solo", 1)}>
        <User aria-hidden /> Play alone
      </button>
      <button disabled={busy} onClick={start("speed", 2)}>
        <Timer aria-hidden /> Speed rounds
      </button>
      <button disabled={busy} onClick={start("puzzle", 1)}>
        <Puzzle aria-hidden /> A single rack
      </button>
      <Link className="button" href="/puzzles/today">
        <CalendarDays aria-hidden /> Today’s puzzle
      </Link>
      <Link className="button" href="/replay">
        <FileUp aria-hidden /> Open a GCG file
      </Link>
      {/* While it is busy, the panel itself already says why nobody may start a game. */}
      <Refusal text={busy ? undefined : refusal} />
    </div>
  );
}
