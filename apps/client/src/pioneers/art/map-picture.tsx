import "./art.css";
import { type Dice, type Island, type Names, RESOURCES } from "@wardroom/games/pioneers";
import { memo, type ReactNode, useId } from "react";
import { Chart } from "./chart.ts";
import { Figure } from "./figure.tsx";
import type { Art } from "./stamp.ts";
import { MAX_TOKEN_SCALE } from "./token.ts";

const MARGIN = 14;
/** The tokens of an island that is wider than this are enlarged, to stay readable. */
const SMALL_ISLAND = 1200;
/** An island of more hexes than this is only sketched. */
const MOST_SCENES = 61;

interface MapPictureProps {
  island: Island;
  names: Names;
  dice: Dice;
}

const Definition = memo(
  function Definition({ id, art }: { id: string; art: Art }): ReactNode {
    return <Figure id={id} drawing={art.draw()} />;
  },
  (before, after) => before.id === after.id,
);

function labelOf({ tiles }: Island, names: Names): string {
  const counts = [...RESOURCES, "fallow" as const].flatMap((kind) => {
    const count = tiles.filter(({ terrain }) => terrain === kind).length;
    return count === 0 ? [] : [`${count} ${names[kind]}`];
  });
  return `A map of ${tiles.length} ${tiles.length === 1 ? "hex" : "hexes"}: ${counts.join(", ")}`;
}

export function MapPicture({ island, names, dice }: MapPictureProps): ReactNode {
  const prefix = useId();
  const chart = new Chart(island, dice);
  const { left, top, right, bottom } = chart.bounds;
  const stamps = [
    ...chart.backdrop,
    ...chart.land(island.tiles, island.robber, island.tiles.length > MOST_SCENES),
    ...chart.tokens(
      island.tiles,
      island.robber,
      Math.min(MAX_TOKEN_SCALE, Math.max(1, (right - left) / SMALL_ISLAND)),
    ),
    ...chart.robber(island.robber),
  ];
  const arts = new Map(stamps.map(({ art }) => [art.key, art]));
  const viewBox = [left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
  return (
    <svg
      className="pioneers-map open-water"
      viewBox={viewBox.join(" ")}
      role="img"
      aria-label={labelOf(island, names)}
    >
      <defs>
        {[...arts].map(([key, art]) => (
          <Definition key={key} id={prefix + key} art={art} />
        ))}
      </defs>
      {stamps.map(({ id, art, x, y, scale = 1 }) => (
        <use key={id} href={`#${prefix}${art.key}`} transform={`translate(${x} ${y}) scale(${scale})`} />
      ))}
    </svg>
  );
}
