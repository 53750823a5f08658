import type { KeyboardEvent } from "react";
import type { Point } from "./screen-space.ts";

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

const LEAPS: Readonly<Record<string, 1 | -1>> = { PageDown: 1, PageUp: -1, n: 1, p: -1 };

/** Whether a key asks for the next place where a move can be made, or the one before. */
export function leapOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): 1 | -1 | undefined {
  return ctrlKey || metaKey || altKey ? undefined : LEAPS[key];
}

/** The next of the ascending `places` beyond `from`, going round at the ends. */
export function leapFrom(from: number, places: readonly number[], leap: 1 | -1): number | undefined {
  return leap === 1
    ? (places.find((place) => place > from) ?? places[0])
    : (places.findLast((place) => place < from) ?? places.at(-1));
}
