import { sideNameOf } from "@wardroom/games/sequence";
import type { Side } from "../table/board-game.ts";

export interface Livery extends Side {
  /** For a chip's edge and shadow. */
  shade: string;
}

const LOOKS = [
  { colour: "#2fb56b", shade: "#12653a", emblem: "M8 1 15 13.2H1Z" },
  { colour: "#3f8cf0", shade: "#1a479a", emblem: "M2.5 2.5h11v11h-11Z" },
  {
    colour: "#ee5546",
    shade: "#96231c",
    emblem: "M8 .4l2.2 4.9 5.3.6-3.9 3.6 1.1 5.3L8 12.1l-4.7 2.7 1.1-5.3L.5 5.9l5.3-.6Z",
  },
];

export const LIVERIES: readonly Livery[] = LOOKS.map((look, side) => ({ name: sideNameOf(side), ...look }));

export function liveryOf(side: number): Livery {
  return LIVERIES[side] as Livery;
}
