import type { Setup } from "@wardroom/games";
import { MAX_SHIPS, MIN_SHIPS, SEATS_PER_SHIP, STANDARD_HULL } from "@wardroom/physics";
import type { ReactNode } from "react";

export type ArenaSetup = Setup<{ hull: number; fillWithBots: boolean }>;

export const STANDARD_SETUP: ArenaSetup = {
  seats: MIN_SHIPS * SEATS_PER_SHIP,
  options: { hull: STANDARD_HULL, fillWithBots: true },
};

const SHIP_COUNTS = Array.from({ length: MAX_SHIPS - MIN_SHIPS + 1 }, (_, extra) => MIN_SHIPS + extra);
const HULLS = new Map([
  [STANDARD_HULL / 4, "Light: a quick fight"],
  [STANDARD_HULL, "Standard"],
  [STANDARD_HULL * 2, "Heavy: a long fight"],
]);

export function SetupFields({
  setup,
  onChange,
}: {
  setup: ArenaSetup;
  onChange: (setup: ArenaSetup) => void;
}): ReactNode {
  const { seats, options } = setup;
  const choose = (chosen: Partial<ArenaSetup["options"]>): void =>
    onChange({ seats, options: { ...options, ...chosen } });
  return (
    <>
      <label>
        Ships
        <select
          value={seats / SEATS_PER_SHIP}
          onChange={({ target }) => onChange({ seats: Number(target.value) * SEATS_PER_SHIP, options })}
        >
          {SHIP_COUNTS.map((count) => (
            <option key={count} value={count}>
              {count} ships, {count * SEATS_PER_SHIP} seats
            </option>
          ))}
        </select>
      </label>
      <label>
        Hulls
        <select value={options.hull} onChange={({ target }) => choose({ hull: Number(target.value) })}>
          {[...new Set([...HULLS.keys(), options.hull])].map((points) => (
            <option key={points} value={points}>
              {HULLS.get(points) ?? `${points} points`}
            </option>
          ))}
        </select>
      </label>
      <label>
        <input
          type="checkbox"
          checked={options.fillWithBots}
          onChange={({ target }) => choose({ fillWithBots: target.checked })}
        />
        Bots take the empty turrets
      </label>
    </>
  );
}
