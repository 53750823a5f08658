import type { WordsOptions } from "@wardroom/games/words";
import type { Cover } from "../table/board-game.ts";
import { MoreWays } from "./lobby/more-ways.tsx";
import { Picture } from "./lobby/picture.tsx";

export const wordsCover: Cover<WordsOptions> = {
  name: "words",
  title: "Words",
  players: "1 to 16 players",
  pitch: "Build words across the board, and make the most of every tile.",
  Picture,
  MoreWays,
  defaultSetup: { seats: 2, options: {} },
};
