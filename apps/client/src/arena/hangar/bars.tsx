import type { ReactNode } from "react";
import type { Figure } from "./figures.ts";

interface Props<Item> {
  item: Item;
  /** A full bar is the best of these. */
  among: readonly Item[];
  figures: readonly Figure<Item>[];
}

export function Bars<Item>({ item, among, figures }: Props<Item>): ReactNode {
  return (
    <dl className="bars">
      {figures.map(({ label, unit, of }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="bar" aria-hidden>
            <i style={{ width: `${(100 * of(item)) / Math.max(1, ...among.map(of))}%` }} />
          </dd>
          <dd>
            {Math.round(of(item))} <small>{unit}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
