import { type Dice, waysToRoll } from "@wardroom/games/pioneers";
import { flat, inked, lettering, oval, PAPER, SHADOW } from "./drawing.ts";
import type { Art } from "./stamp.ts";

export const TOKEN_RADIUS = 36;
/** On a large island tokens are enlarged to stay readable, but any more would hide the terrain. */
export const MAX_TOKEN_SCALE = 1.4;
const MOST_PIPS = 5;

export interface Odds {
  pips: number;
  best: boolean;
}

/** The likeliest total that pays has five pips, so with two ordinary dice a pip is one throw in 36. */
export function oddsOf(dice: Dice): (total: number) => Odds {
  const ways = waysToRoll(dice).map((count, total) => (total === dice.robber ? 0 : count));
  const most = Math.max(1, ...ways);
  const allAlike = ways.every((count) => count === 0 || count === most);
  return (total) => {
    const count = ways[total] ?? 0;
    const pips = count === 0 ? 0 : Math.max(1, Math.round((MOST_PIPS * count) / most));
    return { pips, best: count === most && !allAlike };
  };
}

export function tokenArt(total: number, { pips, best }: Odds): Art {
  const ink = best ? "#cc1f1a" : "#2b2118";
  const dots = Array.from({ length: pips }, (_, pip) => oval((pip - (pips - 1) / 2) * 8.6, 21, 3.2));
  return {
    key: `token-${total}-${pips}-${best}`,
    reach: TOKEN_RADIUS + 8,
    draw: () => [
      flat(oval(1, 5, TOKEN_RADIUS + 2), SHADOW),
      inked(oval(0, 3, TOKEN_RADIUS), "#c7ab74", 2, "#6b4f24"),
      inked(oval(0, 0, TOKEN_RADIUS), PAPER, 2, "#6b4f24"),
      lettering(String(total), total > 99 ? 36 : 50, ink, 12),
      flat(dots.join(""), ink),
    ],
  };
}
