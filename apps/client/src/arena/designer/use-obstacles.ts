import { SPACE_LIMITS } from "@wardroom/games/arena";
import type { ArenaSpec } from "@wardroom/physics";
import type { Structure } from "@wardroom/skit";
import { useState } from "react";
import { freePlace, type Placing, placingOf } from "./placing.ts";
import { type Edit, editsOf, isList, type Item, type Patch } from "./sketch.ts";

const NEW_OBSTACLES = { ball: { radius: 30, look: "rock" }, box: { size: [80, 40, 20] } };

/** An arena's obstacles, one of which may be chosen. */
export interface Obstacles {
  all: Placing[];
  chosen: number | undefined;
  placing: Placing | undefined;
  isFull: boolean;
  choose: (index: number | undefined) => void;
  change: (patch: Patch) => void;
  add: (shape: keyof typeof NEW_OBSTACLES) => void;
  duplicate: () => void;
  remove: () => void;
}

export function nameOf({ look, size, copies }: Placing, index: number): string {
  return `${index + 1}. ${look} ${size ? "box" : "ball"}${copies > 1 ? ` × ${copies}` : ""}`;
}

export function useObstacles(
  { sort, key, values }: Item,
  arena: ArenaSpec | undefined,
  onEdit: (edits: Edit[]) => void,
): Obstacles {
  const [wanted, choose] = useState<number>();
  const list = (isList(values.obstacles) ? values.obstacles : []) as readonly Structure[];
  const all = list.map(placingOf);
  const chosen = wanted !== undefined && wanted < list.length ? wanted : undefined;
  const isFull = list.length >= SPACE_LIMITS.listedObstacles;
  const path = [sort, key, "obstacles"];
  // An arena that has its list from a standard one must first write it out. For any other, that changes nothing.
  const edit = (...edits: Edit[]): void => onEdit([{ path, value: list }, ...edits]);

  function append(obstacle: Structure): void {
    if (isFull) return;
    const at = freePlace(arena);
    edit({ path: [...path, list.length], value: Object.assign({ at }, obstacle, { at }) });
    choose(list.length);
  }

  return {
    ...{ all, chosen, isFull, choose },
    add: (shape) => append(NEW_OBSTACLES[shape]),
    placing: chosen === undefined ? undefined : all[chosen],
    change(patch) {
      if (chosen !== undefined) edit(...editsOf([...path, chosen], patch));
    },
    duplicate() {
      if (chosen !== undefined) append({ ...list[chosen] });
    },
    remove() {
      if (chosen === undefined) return;
      edit({ path: [...path, chosen], value: undefined });
      choose(undefined);
    },
  };
}
