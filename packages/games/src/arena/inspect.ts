import type { Structure } from "@wardroom/skit";
import { type Items, readItem, type Sort } from "./design.ts";

export interface Fault {
  /** From the item. */
  path: readonly PropertyKey[];
  reason: string;
}

export interface Inspection<Item> {
  /** There is one as long as each value is within its own limits. It can be drawn, but only played if it has no faults. */
  item: Item | undefined;
  faults: Fault[];
}

class Unreadable extends Error {}

/** Reads one item for a designer, which must still show an obstacle that stands in the wrong place. */
export function inspect<Of extends Sort>(sort: Of, key: string, given: Structure): Inspection<Items[Of]> {
  const faults: Fault[] = [];
  const object = (path: Fault["path"], reason: string): void => void faults.push({ path, reason });
  function fail(path: Fault["path"], reason: string): never {
    object(path, reason);
    throw new Unreadable();
  }
  try {
    return { item: readItem(sort, key, given, fail, object), faults };
  } catch (error) {
    if (error instanceof Unreadable) return { item: undefined, faults };
    throw error;
  }
}
