import { QUICK_SEATS, SEAT_COUNTS, type SequenceOptions, sideCountsFor } from "@wardroom/games/sequence";
import type { ReactNode } from "react";
import type { SetupProps } from "../table/board-game.ts";

export function SetupFields({ setup: { seats, options }, onChange }: SetupProps<SequenceOptions>): ReactNode {
  const quick = options.rules === "quick";

  /** Keeps the wanted number of sides where the players can form them. */
  function chooseStandard(players: number, wantedSides: number): void {
    const possible = sideCountsFor(players);
    const sides = possible.find((count) => count === wantedSides) ?? possible[0] ?? 2;
    onChange({ seats: players, options: { rules: "standard", sides } });
  }

  function chooseRules(rules: string): void {
    if (rules === "quick") onChange({ seats: QUICK_SEATS, options: { rules, sides: 2 } });
    else chooseStandard(seats, options.sides);
  }

  return (
    <div className="sequence-setup">
      <label>
        Rules
        <select value={options.rules} onChange={({ target }) => chooseRules(target.value)}>
          <option value="standard">Standard: two decks, play one and draw one</option>
          <option value="quick">Quick: two against two, first line wins</option>
        </select>
      </label>
      <label>
        Players
        <select
          value={seats}
          disabled={quick}
          onChange={({ target }) => chooseStandard(Number(target.value), options.sides)}
        >
          {SEAT_COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      <label>
        Sides
        <select
          value={options.sides}
          disabled={quick}
          onChange={({ target }) => chooseStandard(seats, Number(target.value))}
        >
          {sideCountsFor(seats).map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
    </div>
  );
}
