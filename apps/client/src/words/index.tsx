import type { WordsAction, WordsBox, WordsOptions, WordsOwn, WordsShared } from "@wardroom/games/words";
import type { BoardGame } from "../table/board-game.ts";
import { later } from "../table/later.tsx";
import { MoreWays } from "./lobby/more-ways.tsx";
import { Picture } from "./lobby/picture.tsx";
import { promptOf, standingOf, verdictOf, waitOf } from "./sentences.ts";
import { sideOf } from "./sides.ts";

export const words: BoardGame<WordsOptions, WordsShared, WordsOwn, WordsAction, WordsBox> = {
  name: "words",
  title: "Words",
  players: "1 to 16 players",
  pitch: "Build words across the board, and make the most of every tile.",
  Picture,
  MoreWays,
  defaultSetup: { seats: 2, options: {} },
  takesDesigns: true,
  keepsSetup: true,
  keepsTime: ({ mode }) => mode === "speed",
  SetupFields: later(async () => (await import("./setup/setup-fields.tsx")).SetupFields),
  Preview: later(async () => (await import("./setup/preview.tsx")).Preview),
  Rules: later(async () => (await import("./setup/rules.tsx")).Rules),
  Board: later(async () => (await import("./board.tsx")).Board),
  sideOf,
  standingOf,
  promptOf,
  waitOf,
  verdictOf,
};
