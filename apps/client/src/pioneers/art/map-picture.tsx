import { at, centreOf, type Dice, type Island, type Names } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { flat, hexagon, lettering, posed } from "./drawing.ts";
import { Figure } from "./figure.tsx";
import { TONES } from "./goods.ts";

export function MapPicture({ island }: { island: Island; names: Names; dice: Dice }): ReactNode {
  const centres = island.cells.map(centreOf);
  const reach = 100 * Math.max(...centres.map(({ x, y }) => Math.hypot(x, y))) + 150;
  const drawing = centres.map(({ x, y }, hex) => {
    const { terrain, token } = at(island.tiles, hex);
    const ground = flat(hexagon(95), terrain === "fallow" ? "#e8d3a0" : TONES[terrain].ground);
    return posed([ground, lettering(String(token || ""), 60, "#000", 20)], { x: x * 100, y: y * 100 });
  });
  return (
    <svg
      className="pioneers-map"
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      role="img"
      aria-label="The island"
    >
      <Figure drawing={drawing} />
    </svg>
  );
}
