import "./motion.css";
import type { Roll } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";

/** By face, the places of its pips in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const CUBE_FACES = [0, 1, 2, 3, 4, 5];

function Face({ value, sides }: { value: number; sides: number }): ReactNode {
  return (
    <svg viewBox="0 0 40 40">
      {sides < PIPS.length ? (
        PIPS[value]?.map((place) => (
          <circle key={place} cx={10 + (place % 3) * 10} cy={10 + Math.floor(place / 3) * 10} r="3.8" />
        ))
      ) : (
        <text x="20" y="29.5">
          {value}
        </text>
      )}
    </svg>
  );
}

/** Each die is a cube with the server's result on its front, so the tumble always ends on it. */
export function Dice({ roll, sides, tumbling }: { roll: Roll; sides: number; tumbling: boolean }): ReactNode {
  const total = roll.faces.reduce((sum, face) => sum + face, 0);
  return (
    <div
      key={roll.number}
      className={tumbling ? "pioneers-dice tumbling" : "pioneers-dice"}
      role="img"
      aria-label={`Rolled ${total}`}
    >
      {roll.faces.map((face, die) => (
        <div key={die} className="die">
          {CUBE_FACES.map((turn) => (
            <Face key={turn} value={((face - 1 + turn) % sides) + 1} sides={sides} />
          ))}
        </div>
      ))}
      {roll.faces.length > 1 && <b>{total}</b>}
    </div>
  );
}
