import "../../workshop/designer/designer.css";
import "./designer.css";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { Refusal } from "../../shell/refusal.tsx";
import { OverwriteDialog } from "../../workshop/designer/overwrite-dialog.tsx";
import { useSketch } from "../../workshop/designer/use-sketch.ts";
import type { DesignerProps } from "../../workshop/kinds/kind.ts";
import { ArenaSheet } from "./arena-sheet.tsx";
import { ItemBar } from "./item-bar.tsx";
import { ShipSheet } from "./ship-sheet.tsx";
import { type Edit, itemsOf, readSketch, type Sketch } from "./sketch.ts";
import { writeSketch } from "./writing.ts";

const NOTATION = { blank: (): Sketch => ({}), read: readSketch, write: writeSketch };

function ArenaHint(): ReactNode {
  return (
    <p id="plan-keys" className="quiet">
      Drag an obstacle, or its grips.{" "}
      <span className="keys">
        On the plan: <kbd>B</kbd> ball, <kbd>X</kbd> box, <kbd>N</kbd> next, arrows move, <kbd>+</kbd>{" "}
        <kbd>-</kbd> size, <kbd>Q</kbd> <kbd>E</kbd> turn, <kbd>O</kbd> orbit, <kbd>D</kbd> duplicate,{" "}
        <kbd>Delete</kbd> remove, and <kbd>Shift</kbd> for small steps.
      </span>
    </p>
  );
}

export function Designer({ files, problem, onChange }: DesignerProps): ReactNode {
  const { sketch, stale, change, refusal, doubt, undo, undoByKey } = useSketch(NOTATION, files, onChange);
  const items = useMemo(() => itemsOf(sketch), [sketch]);
  const [wanted, show] = useState(0);
  const shown = Math.min(wanted, items.length - 1);
  const item = items[shown];
  const Sheet = item?.sort === "arenas" ? ArenaSheet : ShipSheet;
  const reason = refusal ?? problem?.reason;

  // All that one press does to one value, such as a whole drag, is undone at once.
  const presses = useRef(0);
  const edit = (edits: Edit[]): void => change(edits, [presses.current, edits.at(-1)?.path].join());

  return (
    <div
      className="designer space-designer"
      onKeyDown={undoByKey}
      onKeyDownCapture={({ repeat }) => (presses.current += Number(!repeat))}
      onPointerDownCapture={() => presses.current++}
    >
      <div inert={stale}>
        <ItemBar sketch={sketch} shown={shown} onShow={show} onEdit={edit} onUndo={undo} />
        {item && <Sheet key={`${item.sort} ${shown}`} item={item} onEdit={edit} />}
      </div>
      <footer>
        <div>
          <Refusal text={reason} />
          {stale && <p className="quiet">The designer waits until the code is mended.</p>}
          <div hidden={stale || reason !== undefined}>
            {item?.sort === "arenas" ? (
              <ArenaHint />
            ) : (
              <p className="quiet">Drag the picture to turn it. Press Play to take it into a match.</p>
            )}
          </div>
        </div>
      </footer>
      {doubt && <OverwriteDialog {...doubt} />}
    </div>
  );
}
