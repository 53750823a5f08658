import { Box, Circle, Copy, Orbit, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import { Preview } from "../scene/preview.tsx";
import { ItemFields } from "./item-fields.tsx";
import { ObstacleFields } from "./obstacle-fields.tsx";
import { orbitToggled } from "./placing.ts";
import { Plan } from "./plan.tsx";
import { ABOVE, type View, VIEWS } from "./projection.ts";
import type { SheetProps } from "./ship-sheet.tsx";
import { editsOf } from "./sketch.ts";
import { useInspection } from "./use-inspection.ts";
import { nameOf, type Obstacles, useObstacles } from "./use-obstacles.ts";

function ObstacleBar({ obstacles }: { obstacles: Obstacles }): ReactNode {
  const { all, chosen, placing, isFull } = obstacles;
  return (
    <div className="obstacle-bar">
      <select
        aria-label="Obstacle"
        value={chosen ?? ""}
        onChange={({ target }) => obstacles.choose(target.value ? Number(target.value) : undefined)}
      >
        <option value="">The whole arena</option>
        {all.map((each, index) => (
          <option key={index} value={index}>
            {nameOf(each, index)}
          </option>
        ))}
      </select>
      {placing && (
        <>
          <IconButton
            label="Orbit"
            aria-pressed={placing.spin !== 0}
            onClick={() => obstacles.change(orbitToggled(placing))}
          >
            <Orbit />
          </IconButton>
          <IconButton label="Duplicate the obstacle" disabled={isFull} onClick={obstacles.duplicate}>
            <Copy />
          </IconButton>
          <IconButton label="Remove the obstacle" onClick={obstacles.remove}>
            <Trash2 />
          </IconButton>
        </>
      )}
    </div>
  );
}

export function ArenaSheet({ item, onEdit }: SheetProps): ReactNode {
  const { spec: arena, faults } = useInspection("arenas", item);
  const obstacles = useObstacles(item, arena, onEdit);
  const { chosen, placing, isFull } = obstacles;
  /** With none, the 3D picture takes the plan's place. */
  const [view, setView] = useState<View | undefined>(ABOVE);

  return (
    <div className="sheet arena-sheet" data-flat={view !== undefined}>
      <div className="plan-bar">
        <div className="tabs" role="group" aria-label="View">
          {[...VIEWS, undefined].map((each, index) => (
            <button key={index} aria-current={each === view} onClick={() => setView(each)}>
              {each?.name ?? "3D"}
            </button>
          ))}
        </div>
        <button aria-label="Add a ball" disabled={isFull} onClick={() => obstacles.add("ball")}>
          + <Circle aria-hidden /> <span>Ball</span>
        </button>
        <button aria-label="Add a box" disabled={isFull} onClick={() => obstacles.add("box")}>
          + <Box aria-hidden /> <span>Box</span>
        </button>
      </div>
      {arena && view && <Plan {...{ arena, view, obstacles, faults }} />}
      {arena && (
        <Preview
          label={`${arena.name} in 3D`}
          subject={{ arena, selected: chosen }}
          onPick={obstacles.choose}
        />
      )}
      <ObstacleBar obstacles={obstacles} />
      <div className="fields" key={placing ? "obstacle" : "arena"}>
        {placing ? (
          <ObstacleFields
            placing={placing}
            faults={faults.filter(({ path }) => path[1] === chosen)}
            onChange={obstacles.change}
          />
        ) : (
          <ItemFields
            item={item}
            faults={faults}
            onChange={(patch) => onEdit(editsOf([item.sort, item.key], patch))}
          />
        )}
      </div>
    </div>
  );
}
