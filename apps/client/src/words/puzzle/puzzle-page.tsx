import "./study.css";
import "./puzzle-page.css";
import { type SharedPuzzle, TODAY } from "@wardroom/rooms/protocol";
import { Dices, Share2 } from "lucide-react";
import { type ReactNode, use, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import { useAttempt } from "../../shell/attempt.ts";
import { Masthead } from "../../shell/masthead.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { VisitorContext } from "../../shell/session.ts";
import { useFocusKeeper } from "../../table/focus-keeper.ts";
import { Desk } from "../desk/desk.tsx";
import { puzzlePath } from "./address.ts";
import { dayName } from "./day.ts";
import { Fetched } from "./fetched.tsx";
import { puzzles } from "./puzzles.ts";
import { Scores } from "./scores.tsx";
import { ShareDialog } from "./share-dialog.tsx";
import { type Solving, useSolving } from "./use-solving.tsx";

function noteOn({ day }: SharedPuzzle, { counted, tried }: Solving): string {
  if (counted) return `Your first attempt scored ${counted.play.score}. Later ones are not counted.`;
  const isPast = day !== null && day < new Date().toISOString().slice(0, day.length);
  if (isPast) return "Its day is over, so attempts are no longer counted.";
  return tried ? "That attempt was not counted." : "Only your first attempt is counted.";
}

function PuzzleScreen({ puzzle }: { puzzle: SharedPuzzle }): ReactNode {
  const screen = useRef<HTMLElement>(null);
  useFocusKeeper(screen, "page");
  const visitor = use(VisitorContext);
  const solving = useSolving(puzzle);
  const { desk, counted, outcome } = solving;
  const [sharing, setSharing] = useState(false);
  const { run, busy, refusal } = useAttempt();
  const [, navigate] = useLocation();
  const another = async (): Promise<void> => navigate(puzzlePath((await puzzles.make({})).id));

  const aside = (
    <div className="panel study-panel">
      <header>
        <h1 dir="auto">{puzzle.title}</h1>
        {!outcome && <p>Find the play that scores the most with this rack.</p>}
        <p className="quiet">
          {visitor
            ? "Sign in before you play, and your first attempt goes in the scores."
            : noteOn(puzzle, solving)}
        </p>
      </header>
      <div className="row">
        <button aria-haspopup="dialog" onClick={() => setSharing(true)}>
          <Share2 aria-hidden /> Share
        </button>
        <button disabled={busy} onClick={() => (visitor ? visitor.signIn() : run(another))}>
          <Dices aria-hidden /> {visitor ? "Sign in for more" : "Another puzzle"}
        </button>
      </div>
      <Refusal text={refusal} />
      {outcome?.result}
      <Scores
        id={puzzle.id}
        title={puzzle.day ? `Scores of ${dayName(puzzle.day)}` : "Scores"}
        entered={counted !== null}
      />
    </div>
  );
  return (
    <main ref={screen} className="page study">
      <Masthead />
      <Desk {...desk} actions={outcome?.again} aside={aside} />
      {sharing && <ShareDialog puzzle={puzzle} onClose={() => setSharing(false)} />}
    </main>
  );
}

export function PuzzlePage({ id }: { id: string }): ReactNode {
  const wayOut = (
    <Link className="button" href={id === TODAY ? "/" : puzzlePath(TODAY)}>
      {id === TODAY ? "Back to the lobby" : "Today's puzzle"}
    </Link>
  );
  return (
    <Fetched id={id} wayOut={wayOut}>
      {(puzzle) => <PuzzleScreen puzzle={puzzle} />}
    </Fetched>
  );
}
