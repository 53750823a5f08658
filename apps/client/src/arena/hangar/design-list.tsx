import { MAX_ROOM_DESIGNS } from "@wardroom/rooms/protocol";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import { ShelfOptions, useShelves } from "../../table/design-shelves.tsx";

/** The designs whose ships, weapons and arenas join the standard ones. */
export function DesignList({
  ids,
  onChange,
}: {
  ids: string[];
  onChange: (ids: string[]) => void;
}): ReactNode {
  const { shelves, refusal } = useShelves(true);
  const known = shelves ? [...shelves.own, ...shelves.examples, ...shelves.gallery] : [];
  const full = ids.length >= MAX_ROOM_DESIGNS;
  return (
    <div className="design-list">
      <label>
        Designs from the workshop
        <select value="" disabled={full} onChange={({ target }) => onChange([...ids, target.value])}>
          <option value="">{full ? `A room takes ${MAX_ROOM_DESIGNS} at most` : "Add a design…"}</option>
          <ShelfOptions shelves={shelves} game="arena" chosen={ids} />
        </select>
      </label>
      <ul>
        {ids.map((id) => {
          // The room keeps its copy of one that is on none of this user's shelves.
          const title = known.find((design) => design.id === id)?.title ?? "A shared design";
          return (
            <li key={id}>
              <bdi className="clipped">{title}</bdi>
              <IconButton
                type="button"
                label={`Remove ${title}`}
                onClick={() => onChange(ids.filter((other) => other !== id))}
              >
                <X />
              </IconButton>
            </li>
          );
        })}
      </ul>
      <Refusal text={refusal} />
    </div>
  );
}
