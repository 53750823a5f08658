import type { Kind } from "./kind.ts";

/** What the kinds of all games at a table share. */
export const BOARD_GAME: Pick<Kind, "roomOptions" | "trial"> = {
  roomOptions: (id) => ({ design: id }),
  trial: {
    pitch: "You learn how long a game takes, whether going first pays, and where a script fails.",
    sides: "Players",
    turns: "turns",
    wins: "Wins by order of play",
  },
};
