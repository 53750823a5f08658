import type { WordsAction, WordsBox, WordsOptions, WordsOwn, WordsShared } from "@wardroom/games/words";
import type { BoardGame } from "../table/board-game.ts";
import { later } from "../shell/later.tsx";
import { wordsCover } from "./cover.ts";
import { promptOf, standingOf, verdictOf, waitOf } from "./sentences.ts";
import { sideOf } from "./sides.ts";

export const words: BoardGame<WordsOptions, WordsShared, WordsOwn, WordsAction, WordsBox> = {
  ...wordsCover,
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
