import type { LogLine } from "@wardroom/rooms/protocol";
import { type CSSProperties, type ReactNode, useEffect } from "react";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";
import type { Log } from "./log.ts";
import { useRoving } from "./use-roving.ts";

/** A move that says more than this, such as the close of a round, gives each sentence a line of its own. */
const MAX_RUN_ON_LINES = 3;

interface Props {
  log: Log;
  /** The move whose position is on the board. */
  shown: number;
  /** Whether a seat's secrets may be on screen now. A shared device holds more than it may show. */
  mayShow: (seat: number) => boolean;
  colourOf: (seat: number) => string;
  onShow: (move: number) => void;
}

function Line({ line, colourOf }: { line: LogLine } & Pick<Props, "colourOf">): ReactNode {
  return (
    <span className={line.only ? "quiet" : undefined}>
      {line.parts.map((part, index) =>
        typeof part === "string" ? (
          part
        ) : (
          <bdi key={index} style={{ "--side": colourOf(part.seat) } as CSSProperties}>
            {part.name}
          </bdi>
        ),
      )}{" "}
    </span>
  );
}

export function LogView({ log: { entries, earlier }, shown, mayShow, colourOf, onShow }: Props): ReactNode {
  const list = useRoving<HTMLDivElement>();
  const { run, refusal } = useAttempt();
  const isShown = ({ only }: LogLine): boolean => only?.some(mayShow) ?? true;
  const linesShown = entries.flatMap(({ lines }) => lines.filter(isShown)).length;
  // Some moves say nothing, such as declining an offer.
  const told = entries.filter(({ lines }) => lines.some(isShown));
  const marked = told.findLast(({ move }) => move <= shown)?.move;
  const newest = entries.at(-1)?.move;
  useEffect(() => {
    // Not `scrollIntoView`, which would also scroll a phone's page away from the board.
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!current || !list.current) return;
    const spare = Math.max(0, list.current.clientHeight - current.offsetHeight);
    list.current.scrollTo(0, current.offsetTop - spare / 2);
  }, [list, shown, newest, linesShown]);

  return (
    <div ref={list} className="table-log" role="log" aria-label="Log" aria-live="off">
      {earlier && <button onClick={() => run(earlier)}>Earlier moves…</button>}
      <Refusal text={refusal} />
      {told.map(({ move, lines }) => (
        <button key={move} aria-current={move === marked} onClick={() => onShow(move)}>
          <span className="number">{move || ""}</span>
          <span className={lines.filter(isShown).length > MAX_RUN_ON_LINES ? "listed" : undefined}>
            {lines.map(
              (line, index) => isShown(line) && <Line key={index} line={line} colourOf={colourOf} />,
            )}
          </span>
        </button>
      ))}
    </div>
  );
}
