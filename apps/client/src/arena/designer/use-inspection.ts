import { type Fault, inspect, type Items, type Sort } from "@wardroom/games/arena";
import { useMemo, useState } from "react";
import type { Item } from "./sketch.ts";

/** While a value is beyond its own limits, `spec` is the last that could be drawn. */
export function useInspection<Of extends Sort>(
  sort: Of,
  { key, given }: Item,
): { spec: Items[Of] | undefined; faults: Fault[] } {
  const { item, faults } = useMemo(() => inspect(sort, key, given), [sort, key, given]);
  const [spec, setSpec] = useState(item);
  if (item && item !== spec) setSpec(item);
  return { spec, faults };
}
