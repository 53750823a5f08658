import type { PieceLook, Terrain } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { boatArt, WAVE } from "./coast.ts";
import { type Drawing, flat, hexagon, inked, posed, scattered, type Shape } from "./drawing.ts";
import { Figure } from "./figure.tsx";
import { liveryOf } from "./liveries.ts";
import { pieceDrawing } from "./pieces.ts";
import { TERRAINS } from "./terrain.ts";
import { tokenArt } from "./token.ts";

// A small island. Places count half-widths of a hex across, and the map's units down.
const HALF_WIDTH = 86.6;

// prettier-ignore
const TILES: [column: number, y: number, terrain: Terrain, token: number][] = [
  [-1, -75, "ore", 10], [1, -75, "wool", 6],
  [-2, 75, "lumber", 5], [0, 75, "grain", 8], [2, 75, "brick", 9],
];

// prettier-ignore
const PIECES: [column: number, y: number, look: PieceLook, seat: number, turn: number][] = [
  [-1.5, 0, "road", 0, 30], [-1, 75, "road", 0, 90], [2, -75, "road", 1, 90], [1.5, 0, "road", 1, -30],
  [-1, 25, "house", 0, 0], [2, -25, "city", 1, 0],
];

function poster(): Drawing {
  const onEveryTile = (shape: Shape): Drawing =>
    TILES.map(([column, y]) => posed([shape], { x: column * HALF_WIDTH, y }));
  return [
    flat("M-500-300H500V300H-500Z", "#2479b0"),
    ...onEveryTile(inked(hexagon(100), "#4aaed0", 110, "#4aaed0")),
    ...onEveryTile(inked(hexagon(100), "#dcf5f5", 56, "#dcf5f5")),
    ...onEveryTile(inked(hexagon(100), "#e9cf95", 40, "#e9cf95")),
    ...TILES.map(([column, y, terrain, token]) => {
      const pips = 6 - Math.abs(7 - token);
      const number = posed(tokenArt(token, { pips, best: pips === 5 }).draw(), { y: 22 });
      return posed([...TERRAINS[terrain], number], { x: column * HALF_WIDTH, y });
    }),
    posed(boatArt({ resource: "grain", rate: 2 }).draw(), { x: -262, y: -75 }),
    ...scattered(WAVE.draw(), [280, -90, 1], [-345, 10, 1], [350, 0, 1]),
    ...PIECES.map(([column, y, look, seat, turn]) =>
      posed(pieceDrawing(look, liveryOf(seat), turn), { x: column * HALF_WIDTH, y }),
    ),
  ];
}

export function Picture(): ReactNode {
  return (
    <svg viewBox="-350 -175 700 350" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <Figure drawing={poster()} />
    </svg>
  );
}
