import { arena } from "./arena/index.ts";
import type { Game } from "./game.ts";
import { pioneers } from "./pioneers/index.tsx";
import { sequence } from "./sequence/index.ts";
import { tableGame } from "./table/index.tsx";
import { words } from "./words/index.tsx";

export const GAMES: readonly Game[] = [arena, tableGame(sequence), tableGame(pioneers), tableGame(words)];

export function gameNamed(name: string): Game {
  const game = GAMES.find((candidate) => candidate.name === name);
  if (!game) throw new Error("This room holds a game that is newer than this page.");
  return game;
}
