import { BOARD_GAMES } from "@wardroom/games";
import { z } from "zod";
import { arena } from "./arena/index.ts";
import type { Game } from "./game.ts";
import { Refusal } from "./refusal.ts";
import { tableGame } from "./table/index.ts";

export const GAMES: readonly Game[] = [arena, ...BOARD_GAMES.map(tableGame)];

export const gameRequest = z.object({ game: z.string("Say which game.") }, "Send a game as JSON.");

export function gameNamed(name: string): Game {
  const game = GAMES.find((candidate) => candidate.name === name);
  if (game) return game;
  throw new Refusal(
    "invalid",
    `There is no such game. Choose from: ${GAMES.map((each) => each.name).join(", ")}.`,
  );
}
