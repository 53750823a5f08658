import type { Point } from "@wardroom/games/pioneers";
import type { Drawing } from "./drawing.ts";

/** The map's units in the side of a hex. */
export const SIDE = 100;

/** A drawing that is made once however often it appears: an SVG definition, or a texture. */
export interface Art {
  /** The same key always means the same drawing. */
  key: string;
  /** How far it spreads from its origin, across or down. */
  reach: number;
  draw: () => Drawing;
}

/** One appearance of some art on the map. A list of stamps is drawn in order. */
export interface Stamp extends Point {
  /** What it stands for, from one position to the next. */
  id: string;
  art: Art;
  scale?: number;
  alpha?: number;
  /** How it arrives and changes, where things can move. */
  manner?: "drop" | "slide" | "flip" | "fade";
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** From the geometry's units to the map's. */
export function onMap({ x, y }: Point): Point {
  return { x: x * SIDE, y: y * SIDE };
}
