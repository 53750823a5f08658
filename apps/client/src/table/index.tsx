import { lazy } from "react";
import type { Game } from "../game.ts";
import type { BoardGame } from "./board-game.ts";
import { SeatDots } from "./seat-dots.tsx";
import { Showcase } from "./showcase.tsx";
import type { AnyBoardGame } from "./table-state.ts";

const Screen = lazy(async () => ({ default: (await import("./screen.tsx")).Screen }));

/** Makes a board game into all that the page needs. */
export function tableGame<Options, Shared, Own, Action, Box>(
  board: BoardGame<Options, Shared, Own, Action, Box>,
): Game {
  // The server sends each game only its own data.
  const game = board as unknown as AnyBoardGame;
  return {
    name: game.name,
    title: game.title,
    Showcase: () => <Showcase game={game} />,
    SeatPlan: SeatDots,
    Screen: ({ visit }) => <Screen game={game} visit={visit} />,
  };
}
