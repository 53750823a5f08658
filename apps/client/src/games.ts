import { arena } from "./arena/index.ts";
import type { Game } from "./game.ts";
import { pioneersCover } from "./pioneers/cover.ts";
import { sequenceCover } from "./sequence/cover.ts";
import { tableGame } from "./table/index.tsx";
import { wordsCover } from "./words/cover.ts";

export const GAMES: readonly Game[] = [
  arena,
  tableGame(sequenceCover, async () => (await import("./sequence/index.ts")).sequence),
  tableGame(pioneersCover, async () => (await import("./pioneers/index.tsx")).pioneers),
  tableGame(wordsCover, async () => (await import("./words/index.tsx")).words),
];

export function titleOf(name: string): string {
  return GAMES.find((game) => game.name === name)?.title ?? name;
}

export function gameNamed(name: string): Game {
  const game = GAMES.find((candidate) => candidate.name === name);
  if (!game) throw new Error("This room holds a game that is newer than this page.");
  return game;
}
