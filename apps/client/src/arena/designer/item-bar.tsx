import { SORTS, SPACE_LIMITS, standardOf } from "@wardroom/games/arena";
import { Plus, Trash2, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../shell/dialog.tsx";
import { IconButton } from "../../shell/icon-button.tsx";
import { addition, SORT_NAMES, textOf } from "./items.ts";
import { type Edit, type Item, itemsOf, type Sketch } from "./sketch.ts";

interface Props {
  sketch: Sketch;
  /** By its place among all of the design's items. */
  shown: number;
  onShow: (index: number) => void;
  onEdit: (edits: Edit[]) => void;
  onUndo: (() => void) | undefined;
}

/** Chooses among a design's ships, weapons and arenas, and adds copies of the standard ones. */
export function ItemBar({ sketch, shown, onShow, onEdit, onUndo }: Props): ReactNode {
  const [adding, setAdding] = useState(false);
  const items = itemsOf(sketch);
  const item = items[shown];

  function add(sort: Item["sort"], standard: string): void {
    onEdit([addition(sketch, sort, standard)]);
    onShow(items.filter((each) => SORTS.indexOf(each.sort) <= SORTS.indexOf(sort)).length);
    setAdding(false);
  }

  return (
    <header>
      <select aria-label="Editing" value={shown} onChange={({ target }) => onShow(Number(target.value))}>
        {items.map(({ sort, key, values }, index) => (
          <option key={index} value={index}>
            {SORT_NAMES[sort]}: {textOf(values.name) || key}
          </option>
        ))}
      </select>
      <IconButton label="Add a ship, weapon or arena" aria-haspopup="dialog" onClick={() => setAdding(true)}>
        <Plus />
      </IconButton>
      {item && items.length > 1 && (
        <IconButton
          label={`Remove this ${SORT_NAMES[item.sort].toLowerCase()}`}
          onClick={() => onEdit([{ path: [item.sort, item.key], value: undefined }])}
        >
          <Trash2 />
        </IconButton>
      )}
      <IconButton label="Undo the last change" disabled={!onUndo} onClick={onUndo}>
        <Undo2 />
      </IconButton>
      {adding && (
        <Dialog title="Start from a copy of" onClose={() => setAdding(false)}>
          {SORTS.map((sort) => {
            const isFull = Object.keys(sketch[sort] ?? {}).length >= SPACE_LIMITS.ofEachSort;
            return (
              <section key={sort} className="stack">
                <h3 className="eyebrow">{sort}</h3>
                {isFull && <p className="quiet">A design has at most {SPACE_LIMITS.ofEachSort}.</p>}
                <div className="row">
                  {Object.entries(standardOf(sort)).map(([key, { name }]) => (
                    <button key={key} disabled={isFull} onClick={() => add(sort, key)}>
                      {textOf(name)}
                    </button>
                  ))}
                </div>
              </section>
            );
          })}
        </Dialog>
      )}
    </header>
  );
}
