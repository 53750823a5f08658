import { at } from "@wardroom/games/pioneers";
import type { Side } from "../../table/board-game.ts";

export interface Livery extends Side {
  /** A piece's lit faces, its shaded ones, and the emblem on it. */
  light: string;
  shade: string;
  mark: string;
}

// prettier-ignore
export const LIVERIES: Livery[] = [
  { name: "Red", colour: "#e5372c", light: "#ff7a66", shade: "#9c1b17", mark: "#ffffff", emblem: "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13Z" },
  { name: "Blue", colour: "#2f6ff2", light: "#74a7ff", shade: "#1a41a3", mark: "#ffffff", emblem: "M2.3 2.3h11.4v11.4H2.3Z" },
  { name: "White", colour: "#f7f7f4", light: "#ffffff", shade: "#aeb5c2", mark: "#26303f", emblem: "M8 1 15.4 14H.6Z" },
  { name: "Amber", colour: "#ffa20a", light: "#ffc852", shade: "#c46800", mark: "#3d2400", emblem: "M8 .3 15 8l-7 7.7L1 8Z" },
  { name: "Teal", colour: "#16a894", light: "#5fdcc5", shade: "#09665c", mark: "#ffffff", emblem: "M5.5 1h5v4.5H15v5h-4.5V15h-5v-4.5H1v-5h4.5Z" },
  { name: "Lilac", colour: "#d29bff", light: "#ebd1ff", shade: "#8f55cc", mark: "#32105a", emblem: "M8 .2l2.4 4.9 5.4.8-3.9 3.8.9 5.4L8 12.5l-4.8 2.6.9-5.4L.2 5.9l5.4-.8Z" },
];

export function liveryOf(seat: number): Livery {
  return at(LIVERIES, seat);
}
