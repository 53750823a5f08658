import "./setup.css";
import {
  DISCARD_LIMIT,
  type PioneersBox,
  type PioneersOptions,
  POINTS_TO_WIN,
} from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import type { SetupProps } from "../../table/board-game.ts";

const MENUS = {
  map: { beginner: "Beginner", random: "Random" },
  tokens: { even: "Evenly spread", random: "Random" },
  harbours: { fixed: "Fixed", rotated: "Rotated", shuffled: "Shuffled" },
  names: { classic: "Classic", silicon: "Silicon" },
};
/** The menus list every number up to this, or to a little past a design's own. */
const USUAL_MOST = 20;

function numbersAround(value: number, { min, max }: { min: number; max: number }): number[] {
  const last = Math.min(max, Math.max(USUAL_MOST, value + 10));
  return Array.from({ length: last - min + 1 }, (_, index) => min + index);
}

export function SetupFields({ setup, box, onChange }: SetupProps<PioneersOptions, PioneersBox>): ReactNode {
  const values = { ...box.choices, names: setup.options.names };
  const choose = (key: keyof PioneersOptions, value: unknown): void =>
    onChange({ ...setup, options: { ...setup.options, [key]: value } });

  const menu = (label: string, key: keyof typeof MENUS): ReactNode => (
    <label>
      {label}
      <select value={values[key]} onChange={({ target }) => choose(key, target.value)}>
        {Object.entries(MENUS[key]).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
  const count = (label: string, value: number, all: number[], onPick: (value: number) => void): ReactNode => (
    <label>
      {label}
      <select className="count" value={value} onChange={({ target }) => onPick(Number(target.value))}>
        {all.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </label>
  );
  const limit = (
    label: string,
    key: "pointsToWin" | "discardLimit",
    range: typeof POINTS_TO_WIN,
  ): ReactNode => count(label, values[key], numbersAround(values[key], range), (value) => choose(key, value));
  const toggle = (label: string, key: "friendlyRobber" | "balancedDice", about: string): ReactNode => (
    <label className="switch">
      <input type="checkbox" checked={values[key]} onChange={({ target }) => choose(key, target.checked)} />
      <span>
        {label} <small className="quiet">{about}</small>
      </span>
    </label>
  );

  return (
    <div className="pioneers-setup">
      {count("Players", setup.seats, box.seatCounts, (seats) => onChange({ ...setup, seats }))}
      {limit("Points to win", "pointsToWin", POINTS_TO_WIN)}
      {limit("Discard limit", "discardLimit", DISCARD_LIMIT)}
      {menu("Names", "names")}
      {menu("Map", "map")}
      {menu("Tokens", "tokens")}
      {menu("Harbours", "harbours")}
      {toggle(
        `Friendly ${box.names.robber}`,
        "friendlyRobber",
        `Spares those with ${box.sparedPoints} or fewer points`,
      )}
      {toggle("Balanced dice", "balancedDice", "A deck of every throw")}
    </div>
  );
}
