import { pioneers } from "./pioneers/index.ts";
import type { GameKind } from "./rules.ts";
import { sequence } from "./sequence/index.ts";
import { words } from "./words/index.ts";

export const BOARD_GAMES: readonly GameKind[] = [pioneers, sequence, words];
