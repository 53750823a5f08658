import type { Kind } from "./kind.ts";
import { pioneers } from "./pioneers.tsx";

// A kind is only ever given its own game's boxes.
export const KINDS = [pioneers] as [Kind, ...Kind[]];

export const TEMPLATE = KINDS[0].template;

/** A design that has never been playable has no game yet, and is taken for the first kind. */
export function kindOf(game: string | null | undefined): Kind {
  return KINDS.find((kind) => kind.game === game) ?? KINDS[0];
}
