import type { ReactNode } from "react";
import type { Game } from "../game.ts";
import type { Visit } from "../room/visit.ts";
import { laterScreen } from "../shell/later.tsx";
import type { BoardGame, Cover } from "./board-game.ts";
import { SeatDots } from "./seat-dots.tsx";
import { Showcase } from "./showcase.tsx";
import type { AnyBoardGame } from "./table-state.ts";

/** Makes a board game into all that the page needs. Only its cover loads with the lobby. */
export function tableGame<Options extends object, Shared, Own, Action, Box>(
  cover: Cover<Options>,
  load: () => Promise<BoardGame<Options, Shared, Own, Action, Box>>,
): Game {
  return {
    name: cover.name,
    title: cover.title,
    Showcase: () => <Showcase cover={cover} />,
    SeatPlan: SeatDots,
    Screen: laterScreen(async () => {
      const [{ Screen }, board] = await Promise.all([import("./screen.tsx"), load()]);
      // The server sends each game only its own data.
      const game = board as unknown as AnyBoardGame;
      return ({ visit }: { visit: Visit }): ReactNode => <Screen game={game} visit={visit} />;
    }),
  };
}
