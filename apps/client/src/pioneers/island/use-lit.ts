import { useEffect, useState } from "react";

const LIT_MS = 1800;
const NONE: readonly number[] = [];

export interface Paying {
  key: number;
  hexes: number[];
}

/** The hexes of a roll, for a moment after its key changes. A roll from before the island appeared stays dark. */
export function useLit(paying: Paying | undefined): readonly number[] {
  const key = paying?.key;
  const [spentKey, setSpentKey] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setSpentKey(key), LIT_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return paying && key !== spentKey ? paying.hexes : NONE;
}
