import "../../workshop/designer/designer.css";
import "./designer.css";
import { BOARD_SIZE, emptyBoard, widthOf } from "@wardroom/games/words";
import { Puzzle, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { useAttempt } from "../../shell/attempt.ts";
import { Refusal } from "../../shell/refusal.tsx";
import { OverwriteDialog } from "../../workshop/designer/overwrite-dialog.tsx";
import { useSketch } from "../../workshop/designer/use-sketch.ts";
import type { DesignerProps } from "../../workshop/kinds/kind.ts";
import { puzzlePath } from "../puzzle/address.ts";
import { puzzles } from "../puzzle/puzzles.ts";
import { Bag, RackFields } from "./bag.tsx";
import { Easel } from "./easel.tsx";
import { type Brush, type Mirror, MIRRORS, resized } from "./painting.ts";
import { Palette } from "./palette.tsx";
import { readSketch, standardSketch } from "./sketch.ts";
import { writeSketch } from "./writing.ts";

const NOTATION = { blank: standardSketch, read: readSketch, write: writeSketch };
const SIDES = Array.from(
  { length: BOARD_SIZE.max - BOARD_SIZE.min + 1 },
  (_, index) => BOARD_SIZE.min + index,
);

function SideField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (side: number) => void;
}): ReactNode {
  return (
    <label>
      {label}
      <select value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {SIDES.map((side) => (
          <option key={side}>{side}</option>
        ))}
      </select>
    </label>
  );
}

export function Designer({ files, problem, onChange, settle }: DesignerProps): ReactNode {
  const { sketch, stale, change, refusal, doubt, undo, undoByKey } = useSketch(NOTATION, files, onChange);
  const [brush, setBrush] = useState<Brush>({ kind: "premium", mark: "d" });
  const [mirror, setMirror] = useState<Mirror>("off");
  const sharing = useAttempt();
  const [, navigate] = useLocation();
  const [width, height] = [widthOf(sketch), sketch.premiums.length];

  async function share(): Promise<void> {
    const design = await settle();
    if (design) navigate(puzzlePath((await puzzles.make({ design: design.id })).id));
  }

  return (
    <div className="designer words-designer" onKeyDown={undoByKey}>
      <div className="sheet" inert={stale}>
        <Palette letters={sketch.letters} brush={brush} onChoose={setBrush} />
        <Easel sketch={sketch} brush={brush} mirror={mirror} onChange={change} />
        <div className="board-fields">
          <SideField
            label="Columns"
            value={width}
            onChange={(side) => change(resized(sketch, side, height))}
          />
          <SideField label="Rows" value={height} onChange={(side) => change(resized(sketch, width, side))} />
          <label>
            Mirror premiums
            <select value={mirror} onChange={({ target }) => setMirror(target.value as Mirror)}>
              {Object.entries(MIRRORS).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <button
            onClick={() => change({ ...sketch, premiums: emptyBoard(sketch), tiles: emptyBoard(sketch) })}
          >
            Clear
          </button>
          <button disabled={!undo} aria-label="Undo the last change" onClick={undo}>
            <Undo2 aria-hidden /> Undo
          </button>
          <p className="keys quiet">
            Arrows move, and <kbd>Space</kbd> paints. Type to lay tiles, with <kbd>Shift</kbd> for a blank.
          </p>
        </div>
        <RackFields sketch={sketch} onChange={change} />
        <Bag sketch={sketch} onChange={change} />
      </div>
      <footer>
        <div>
          <Refusal text={refusal ?? problem?.reason ?? sharing.refusal} />
          {stale && <p className="quiet">The designer waits until the code is mended.</p>}
          {!stale && !problem && !refusal && !sharing.refusal && (
            <p className="quiet">
              {sketch.rack
                ? "The puzzle is this board and rack."
                : "With no first rack, a puzzle is made up on this board."}
            </p>
          )}
        </div>
        <button disabled={sharing.busy || stale || !!problem} onClick={() => sharing.run(share)}>
          <Puzzle aria-hidden /> Share as a puzzle
        </button>
      </footer>
      {doubt && <OverwriteDialog {...doubt} />}
    </div>
  );
}
