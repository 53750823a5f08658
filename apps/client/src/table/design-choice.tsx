import { PencilRuler, ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { Refusal } from "../shell/refusal.tsx";
import { DesignReader } from "./design-reader.tsx";
import { ShelfOptions, useShelves } from "./design-shelves.tsx";
import type { Table, TableRoom } from "./table-state.ts";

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
  const { shelves, refusal } = useShelves(hosting);
  const [reading, setReading] = useState(false);

  return (
    <div className="design-choice">
      <label>
        Design
        <select value={chosen} disabled={!hosting} onChange={({ target }) => onChoose(target.value)}>
          <option value="">The standard game</option>
          {/* The table's copy is listed apart, because the original may have been changed or deleted since. */}
          {chosen && <option value={chosen}>{designTitle}</option>}
          <ShelfOptions shelves={shelves} game={game} chosen={[chosen]} />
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
            <PencilRuler aria-hidden /> Workshop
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
