import type { Resource } from "@wardroom/games/pioneers";
import { STAR } from "./card-art.ts";
import { type Drawing, flat, hexagon, inked, lettering, line, oval, PAPER, posed, slab } from "./drawing.ts";
import { GOODS, TONES } from "./goods.ts";

/** A resource, or the back of a resource card or of a development card. */
export type Face = Resource | "hidden" | "development";

const GILT = "#f3d08a";

function blank(ground: string): Drawing {
  return [inked(slab(-48.5, -68.5, 97, 137, 11), PAPER), flat(slab(-42, -62, 84, 124, 6), ground)];
}

function back(ground: string, middle: string): Drawing {
  return [
    ...blank(ground),
    line(slab(-35, -55, 70, 110, 3), `${GILT}99`, 2),
    flat("M0-50l5 6-5 6-5-6ZM0 38l5 6-5 6-5-6Z", GILT),
    inked(hexagon(33), middle, 3.5, GILT),
  ];
}

/** 100 by 140, about the origin. */
export function cardDrawing(face: Face): Drawing {
  if (face === "hidden") return [...back("#2470a8", "#164a78"), lettering("?", 50, GILT, 17)];
  if (face === "development")
    return [...back("#6b3fa6", "#45237a"), posed([flat(STAR, GILT)], { scale: 0.5 })];
  const { ground, light, shade } = TONES[face];
  return [
    ...blank(ground),
    flat(oval(0, -4, 39), light),
    flat("M-42 38q21-12 42-3t42-2v23a6 6 0 0 1-6 6h-72a6 6 0 0 1-6-6Z", shade),
    posed(GOODS[face], { scale: 0.84 }),
  ];
}
