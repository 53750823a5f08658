import type { TrialReport } from "@wardroom/rooms/protocol";
import type { Place } from "@wardroom/skit";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Mistake } from "../check/problems.tsx";
import type { Kind } from "../kinds/kind.ts";
import { lengthsOf, readFault } from "./reports.ts";

const ORDINALS = ["1st", "2nd", "3rd"];

interface Props {
  kind: Kind;
  report: TrialReport;
}

function Length({ report: { turns, played, finished }, kind }: Props): ReactNode {
  const lengths = lengthsOf(turns);
  const tallest = Math.max(...(lengths?.bars ?? []));
  return (
    <section aria-label="Length">
      <h3 className="eyebrow">Length</h3>
      {lengths && (
        <div className="length">
          <p>
            <strong>{lengths.median}</strong> {kind.trial.turns} in a typical game
          </p>
          <figure>
            <div aria-hidden>
              {lengths.bars.map((count, bar) => (
                <i key={bar} style={{ height: `${(100 * count) / tallest}%` }} />
              ))}
            </div>
            <figcaption className="quiet">
              <span>Shortest {lengths.shortest}</span> <span>Longest {lengths.longest}</span>
            </figcaption>
          </figure>
        </div>
      )}
      {finished < played && (
        <p className="refusal">{played - finished} of these games never came to an end.</p>
      )}
    </section>
  );
}

function Wins({ report: { wins, played }, kind }: Props): ReactNode {
  const most = Math.max(1, ...wins);
  return (
    <section aria-label="Wins">
      <h3 className="eyebrow">{kind.trial.wins}</h3>
      <ol className="wins">
        {wins.map((count, place) => (
          <li key={place}>
            <span>{ORDINALS[place] ?? `${place + 1}th`}</span>
            <span>
              <i style={{ width: `${(100 * count) / most}%` }} />
            </span>
            <b>{count}</b>
            <span className="quiet">{Math.round((100 * count) / played)}%</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Findings({ kind, report, onJump }: Props & { onJump: (place: Place) => void }): ReactNode {
  const hasScripts = kind.parameters.length > 0;
  return (
    <>
      <section aria-label="Script errors" hidden={!hasScripts}>
        {report.faults.length === 0 ? (
          <p className="all-well">
            <CircleCheck aria-hidden /> No script failed.
          </p>
        ) : (
          <h3 className="eyebrow">Script errors</h3>
        )}
        {report.faults.map(({ text, count }) => (
          <Mistake key={text} {...readFault(text)} count={count} onJump={onJump} />
        ))}
      </section>
      <Length kind={kind} report={report} />
      <Wins kind={kind} report={report} />
    </>
  );
}
