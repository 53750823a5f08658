import { arena } from "./arena/index.ts";
import type { Game } from "./game.ts";

export const GAMES: readonly Game[] = [arena];

export function gameNamed(name: string): Game {
  const game = GAMES.find((candidate) => candidate.name === name);
  if (!game) throw new Error("This room holds a game that is newer than this page.");
  return game;
}
