import "./parts.css";
import type { Hand, Names } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { ResourceIcon } from "../art/index.ts";
import { kindsIn, spelled } from "../wording.ts";

interface Props {
  goods: Hand;
  names: Names;
  /** What this hand lacks of them is faint. */
  against?: Hand;
}

/** A cost, or one side of a trade, in a line. */
export function Goods({ goods, names, against = goods }: Props): ReactNode {
  const words = spelled(goods, names);
  const kinds = kindsIn(goods);
  return (
    <span className="pioneers-goods" role="img" aria-label={words} title={words}>
      {kinds.map((resource) => (
        <span key={resource} className={against[resource] < goods[resource] ? "lacking" : undefined}>
          {goods[resource] > 1 && goods[resource]}
          <ResourceIcon resource={resource} />
        </span>
      ))}
      {kinds.length === 0 && "free"}
    </span>
  );
}
