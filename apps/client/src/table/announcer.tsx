import type { LogEntry, LogLine } from "@wardroom/rooms/protocol";
import { type ReactNode, useState } from "react";

/** Enough that a run of quick moves by bots is not taken away before it is spoken. */
const LINES_KEPT = 30;

interface Props {
  entries: readonly LogEntry[];
  /** How many moves have been made. Those made before this page came are not news. */
  moves: number;
  mayShow: (seat: number) => boolean;
}

interface News {
  upTo: number;
  lines: (LogLine & { key: string })[];
}

/** Speaks each new line of the log once. The log itself cannot: it also grows backwards, and changes with the seat. */
export function Announcer({ entries, moves, mayShow }: Props): ReactNode {
  const [news, setNews] = useState<News>({ upTo: moves === 0 ? -1 : moves, lines: [] });
  const fresh = entries.filter(({ move }) => move > news.upTo);
  const lines = [
    ...news.lines,
    ...fresh.flatMap(({ move, lines }) => lines.map((line, index) => ({ ...line, key: `${move} ${index}` }))),
  ].filter(({ only }) => only?.some(mayShow) ?? true);
  if (fresh.length > 0 || lines.length < news.lines.length)
    setNews({ upTo: fresh.at(-1)?.move ?? news.upTo, lines: lines.slice(-LINES_KEPT) });

  return (
    <div className="spoken table-news" aria-live="polite" aria-relevant="additions">
      {news.lines.map(({ key, parts }) => (
        <p key={key}>{parts.map((part) => (typeof part === "string" ? part : part.name)).join("")}</p>
      ))}
    </div>
  );
}
