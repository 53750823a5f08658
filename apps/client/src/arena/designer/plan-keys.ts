import type { KeyboardEvent } from "react";
import { moved, orbitToggled, type Placing, scaled, turned } from "./placing.ts";
import type { View } from "./projection.ts";
import type { Patch } from "./sketch.ts";
import type { Obstacles } from "./use-obstacles.ts";

const STEP_M = { usual: 10, fine: 1 };
const STEP_DEGREES = { usual: 15, fine: 1 };

/** What a key does to the chosen obstacle, if anything. */
function nudged(placing: Placing, view: View, key: string, shifted: boolean): Patch | undefined {
  const metres = STEP_M[shifted ? "fine" : "usual"];
  switch (key) {
    case "ArrowLeft":
    case "ArrowRight":
      return moved(placing, view.right.scale(key === "ArrowLeft" ? -metres : metres));
    case "ArrowUp":
    case "ArrowDown":
      return moved(placing, view.down.scale(key === "ArrowUp" ? -metres : metres));
    case "+":
    case "=":
    case "-":
      return scaled(placing, key === "-" ? -1 : 1);
    case "q":
    case "e": {
      const degrees = STEP_DEGREES[shifted ? "fine" : "usual"];
      return placing.size && turned(placing, view.near, key === "q" ? -degrees : degrees);
    }
    case "o":
      return orbitToggled(placing);
    default:
      return undefined;
  }
}

function commandsOf(
  { all, chosen, choose, add, duplicate, remove }: Obstacles,
  shifted: boolean,
): Record<string, () => void> {
  const next = shifted ? (chosen ?? 0) + all.length - 1 : (chosen ?? -1) + 1;
  return {
    n: () => choose(all.length > 0 ? next % all.length : undefined),
    b: () => add("ball"),
    x: () => add("box"),
    d: duplicate,
    Delete: remove,
    Backspace: remove,
    Escape: () => choose(undefined),
  };
}

export function pressKey(event: KeyboardEvent, obstacles: Obstacles, view: View): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const patch = obstacles.placing && nudged(obstacles.placing, view, key, event.shiftKey);
  const command = patch ? () => obstacles.change(patch) : commandsOf(obstacles, event.shiftKey)[key];
  if (!command) return;
  event.preventDefault();
  command();
}
