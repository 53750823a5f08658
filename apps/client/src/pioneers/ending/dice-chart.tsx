import { counted } from "@wardroom/games";
import type { Dice } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { talliesOf } from "./odds.ts";

const WIDTH = 360;
const [TOP, BASE, HEIGHT] = [16, 116, 134];
/** With more bars than this, their numbers would run together. */
const MAX_LABELS = 18;

/** A bar for how often each total came up, and a line for how often it should have. */
export function DiceChart({ dice, rolls }: { dice: Dice; rolls: number[] }): ReactNode {
  const tallies = talliesOf(dice, rolls);
  const most = Math.max(1, ...tallies.flatMap(({ rolled, expected }) => [rolled, expected]));
  const step = WIDTH / tallies.length;
  const xOf = (index: number): number => (index + 0.5) * step;
  const yOf = (count: number): number => BASE - (count / most) * (BASE - TOP);
  const labelEvery = Math.ceil(tallies.length / MAX_LABELS);
  const all = tallies.reduce((sum, { rolled }) => sum + rolled, 0);

  return (
    <figure className="pioneers-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="list" aria-label="Rolls">
        {tallies.map(({ total, rolled, expected }, index) => (
          <g key={total} role="listitem" className={total === dice.robber ? "robber" : undefined}>
            <title>{`${total} came up ${counted(rolled, "time")}; the odds say ${expected.toFixed(1)}`}</title>
            <rect
              x={xOf(index) - step * 0.38}
              y={yOf(rolled)}
              width={step * 0.76}
              height={BASE + 1 - yOf(rolled)}
              rx="2"
            />
            {index % labelEvery === 0 && (
              <text className="total" x={xOf(index)} y={HEIGHT - 2}>
                {total}
              </text>
            )}
            {rolled > 0 && (
              <text x={xOf(index)} y={yOf(Math.max(rolled, expected)) - 5}>
                {rolled}
              </text>
            )}
          </g>
        ))}
        <polyline points={tallies.map(({ expected }, index) => `${xOf(index)},${yOf(expected)}`).join(" ")} />
      </svg>
      <figcaption className="quiet">Bars: this game’s {counted(all, "roll")}. Line: the odds.</figcaption>
    </figure>
  );
}
