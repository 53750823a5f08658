import "./setup-fields.css";
import type { Setup } from "@wardroom/games";
import { MAX_SHIPS, MIN_SHIPS, type Named, SEATS_PER_SHIP, STANDARD_HULL } from "@wardroom/physics";
import { ANY_ARENA, type ArenaOptions } from "@wardroom/rooms/protocol";
import type { ReactNode } from "react";
import { levelOf, LevelOptions } from "./hangar/bot-menu.tsx";
import { DesignList } from "./hangar/design-list.tsx";

/** With no arena named, the server takes a design's own, or else the first. */
export type ArenaSetup = Setup<
  Pick<ArenaOptions, "hull" | "fillWithBots" | "level" | "designs"> & { arena?: string }
>;

export const STANDARD_SETUP: ArenaSetup = {
  seats: MIN_SHIPS * SEATS_PER_SHIP,
  options: { hull: STANDARD_HULL, fillWithBots: true, level: "normal", designs: [] },
};

const SHIP_COUNTS = Array.from({ length: MAX_SHIPS - MIN_SHIPS + 1 }, (_, extra) => MIN_SHIPS + extra);
const HULLS = new Map([
  [STANDARD_HULL / 4, "Light: a quick fight"],
  [STANDARD_HULL, "Standard"],
  [STANDARD_HULL * 2, "Heavy: a long fight"],
]);
/** No key has a space in it. */
const UNNAMED = " ";

interface Props {
  setup: ArenaSetup;
  arenas: readonly Named[];
  shipsFixed?: boolean;
  onChange: (setup: ArenaSetup) => void;
}

export function SetupFields({ setup, arenas, shipsFixed, onChange }: Props): ReactNode {
  const { seats, options } = setup;
  const ships = seats / SEATS_PER_SHIP;
  const choose = (chosen: Partial<ArenaSetup["options"]>): void =>
    onChange({ seats, options: { ...options, ...chosen } });
  // The arena that was named may go with its design, and a new design may have been added for its own.
  const chooseDesigns = (designs: string[]): void =>
    choose({ designs, arena: options.arena === ANY_ARENA ? ANY_ARENA : undefined });
  const leftToDesigns = options.arena === undefined && options.designs.length > 0;

  return (
    <div className="arena-setup">
      <DesignList ids={options.designs} onChange={chooseDesigns} />
      <label className="whole">
        Arena
        <select
          value={leftToDesigns ? UNNAMED : (options.arena ?? arenas[0]?.key)}
          onChange={({ target }) => choose({ arena: target.value })}
        >
          {leftToDesigns && <option value={UNNAMED}>The design’s own, if it has one</option>}
          {arenas.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
          <option value={ANY_ARENA}>Another each match</option>
        </select>
      </label>
      <label>
        Ships
        <select
          value={ships}
          disabled={shipsFixed}
          onChange={({ target }) => onChange({ seats: Number(target.value) * SEATS_PER_SHIP, options })}
        >
          {(shipsFixed ? [ships] : SHIP_COUNTS).map((count) => (
            <option key={count} value={count}>
              {count}, with {count * SEATS_PER_SHIP} seats
            </option>
          ))}
        </select>
      </label>
      <label>
        Bots’ level
        <select
          value={options.level}
          onChange={({ target }) => choose({ level: levelOf(target.value) ?? options.level })}
        >
          <LevelOptions />
        </select>
      </label>
      <label className="whole">
        Hulls
        <select value={options.hull} onChange={({ target }) => choose({ hull: Number(target.value) })}>
          {[...new Set([...HULLS.keys(), options.hull])].map((points) => (
            <option key={points} value={points}>
              {HULLS.get(points) ?? `${points} points`}
            </option>
          ))}
        </select>
      </label>
      <label className="whole">
        <input
          type="checkbox"
          checked={options.fillWithBots}
          onChange={({ target }) => choose({ fillWithBots: target.checked })}
        />
        Bots take the empty turrets
      </label>
    </div>
  );
}
