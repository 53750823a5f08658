import { CARD_LOOKS, type CardLook } from "@wardroom/games/pioneers";
import { type Drawing, inked } from "./drawing.ts";

export const STAR = "M0-44 13-15 44-12 21 9 27 40 0 24-27 40-21 9-44-12-13-15Z";

export const CARD_ART = Object.fromEntries(
  CARD_LOOKS.map((look): [CardLook, Drawing] => [look, [inked(STAR, "#ffd24a")]]),
) as Record<CardLook, Drawing>;
