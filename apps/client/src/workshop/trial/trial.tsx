import "./trial.css";
import { MAX_TRIAL_GAMES, type TrialReport } from "@wardroom/rooms/protocol";
import type { Place, Source } from "@wardroom/skit";
import { dequal } from "dequal/lite";
import { Bot, Square } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import type { Kind } from "../kinds/kind.ts";
import { Findings } from "./findings.tsx";
import { runTrial } from "./reports.ts";

const BATCHES = [5, 20, 50, 100, MAX_TRIAL_GAMES];
const LEVELS = { random: "Random", easy: "Easy", normal: "Normal", hard: "Hard" };

interface Props {
  kind: Kind;
  files: Source;
  /** None while the design has an error. */
  seats: number | undefined;
  seatsField: ReactNode;
  onJump: (place: Place) => void;
}

export function Trial({ kind, files, seats, seatsField, onJump }: Props): ReactNode {
  const [games, setGames] = useState(20);
  const [level, setLevel] = useState("normal");
  const [batch, setBatch] = useState<{ files: Source; games: number; stopper: AbortController }>();
  const [report, setReport] = useState<TrialReport>();
  const { run, busy, refusal } = useAttempt();
  useEffect(() => () => batch?.stopper.abort(), [batch]);

  async function start(): Promise<void> {
    const stopper = new AbortController();
    setBatch({ files, games, stopper });
    setReport(undefined);
    const request = { files: [...files], games, bots: Array.from({ length: seats ?? 0 }, () => level) };
    try {
      for await (const next of runTrial(request, stopper.signal)) setReport(next);
    } catch (error) {
      if (!stopper.signal.aborted) throw error;
    }
  }

  const played = report?.played ?? 0;
  return (
    <div className="trial stack">
      <fieldset disabled={busy}>
        <label>
          Games
          <select value={games} onChange={({ target }) => setGames(Number(target.value))}>
            {BATCHES.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        {seatsField}
        <label>
          Level
          <select value={level} onChange={({ target }) => setLevel(target.value)}>
            {Object.entries(LEVELS).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </fieldset>
      <button
        className={busy ? "" : "primary"}
        disabled={!busy && !seats}
        onClick={() => (busy ? batch?.stopper.abort() : run(start))}
      >
        {busy ? <Square aria-hidden /> : <Bot aria-hidden />}
        {busy ? "Stop" : "Test with bots"}
      </button>
      <Refusal text={refusal} />
      {!busy && !seats && <p className="quiet">The bots can play once the design has no errors.</p>}
      {!batch && seats && (
        <p className="quiet">Bots play the design as it is on screen, saved or not. {kind.trial.pitch}</p>
      )}
      {batch && (report ?? !refusal) && (
        <>
          <progress aria-label="Games played" max={batch.games} value={played} />
          <p role="status">
            {busy ? "Playing:" : played < batch.games ? "Stopped after" : "Played"} {played} of {batch.games}{" "}
            games. {report?.stopped}
            {!dequal(batch.files, files) && <span className="quiet"> The design has changed since.</span>}
          </p>
        </>
      )}
      {report && played > 0 && <Findings kind={kind} report={report} onJump={onJump} />}
    </div>
  );
}
