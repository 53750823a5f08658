import type { DesignShelves, DesignSummary } from "@wardroom/rooms/protocol";
import { Hammer, ScrollText } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Link } from "wouter";
import { api } from "../shell/api.ts";
import { useAttempt } from "../shell/attempt.ts";
import { Refusal } from "../shell/refusal.tsx";
import { DesignReader } from "./design-reader.tsx";
import type { Table, TableRoom } from "./table-state.ts";

const SHELVES = [
  ["own", "Your designs"],
  ["examples", "Examples"],
  ["gallery", "Gallery"],
] as const;

interface Props {
  game: string;
  room: TableRoom;
  table: Table;
  /** An empty id is the standard game. */
  onChoose: (id: string) => void;
}

/** Which design the table plays. The host picks it, and anyone can read it. */
export function DesignChoice({ game, room, table, onChoose }: Props): ReactNode {
  const { hosting, designTitle } = table;
  const chosen = table.setup.options.design ?? "";
  const [shelves, setShelves] = useState<DesignShelves>();
  const [reading, setReading] = useState(false);
  const { run, refusal } = useAttempt();
  const fetchShelves = useCallback(
    () => run(() => api<DesignShelves>("GET", "/designs").then(setShelves)),
    [run],
  );
  useEffect(() => {
    if (!hosting) return;
    fetchShelves();
    // The host may be back from the workshop in another tab.
    addEventListener("focus", fetchShelves);
    return () => removeEventListener("focus", fetchShelves);
  }, [hosting, fetchShelves]);

  /** The table's copy is listed apart, because the original may have been changed or deleted since. */
  const offered = (shelf: keyof DesignShelves): DesignSummary[] =>
    (shelves?.[shelf] ?? [])
      .filter((design) => design.game === game && design.id !== chosen)
      .filter(({ id }) => shelf !== "gallery" || !shelves?.own.some((own) => own.id === id));

  return (
    <div className="design-choice">
      <label>
        Design
        <select value={chosen} disabled={!hosting} onChange={({ target }) => onChoose(target.value)}>
          <option value="">The standard game</option>
          {chosen && <option value={chosen}>{designTitle}</option>}
          {SHELVES.filter(([shelf]) => offered(shelf).length > 0).map(([shelf, label]) => (
            <optgroup key={shelf} label={label}>
              {offered(shelf).map(({ id, title, author }) => (
                <option key={id} value={id}>
                  {shelf === "gallery" ? `${title}, by ${author?.name}` : title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <div className="row">
        {chosen && (
          <button onClick={() => setReading(true)}>
            <ScrollText aria-hidden /> Read the design
          </button>
        )}
        {hosting && (
          <Link className="button" href="/workshop">
            <Hammer aria-hidden /> Workshop
          </Link>
        )}
      </div>
      <Refusal text={refusal} />
      {reading && chosen && (
        <DesignReader key={chosen} room={room} title={designTitle} onClose={() => setReading(false)} />
      )}
    </div>
  );
}
