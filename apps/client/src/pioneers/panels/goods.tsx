import "./parts.css";
import { type Hand, type Names, sizeOf } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { ResourceCard } from "../art/index.ts";
import { kindsIn, spelled } from "../wording.ts";

/** More cards than this are shown by their number. */
const MAX_LAID_OUT = 5;

interface Props {
  goods: Hand;
  names: Names;
  /** What this hand lacks of them is faint. */
  against?: Hand;
}

/** A cost, or one side of a trade, in a line. */
export function Goods({ goods, names, against = goods }: Props): ReactNode {
  const words = spelled(goods, names);
  const size = sizeOf(goods);
  return (
    <span className="pioneers-goods" role="img" aria-label={words} title={words}>
      {kindsIn(goods).map((resource) => {
        const count = goods[resource];
        // How many of the resource it takes to cover each card that is drawn.
        const needs = size > MAX_LAID_OUT ? [count] : Array.from({ length: count }, (_, index) => index + 1);
        return needs.map((need) => (
          <span key={resource + need} className={against[resource] < need ? "lacking" : undefined}>
            {size > MAX_LAID_OUT && <b>{count}</b>}
            <ResourceCard resource={resource} />
          </span>
        ));
      })}
      {size === 0 && "free"}
    </span>
  );
}
