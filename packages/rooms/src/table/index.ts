import type { GameKind } from "@wardroom/games";
import type { Game } from "../game.ts";
import { chooseSetup } from "./setup.ts";
import { simulate } from "./simulate.ts";
import { TableRoom } from "./table-room.ts";

/** Makes a board game's rules into all that the server needs. */
export function tableGame(kind: GameKind): Game {
  return {
    name: kind.name,
    Room: class extends TableRoom {
      protected override readonly kind = kind;
    },
    usesWords: kind.wordListOf !== undefined,
    parseSetup: (asked, services) => chooseSetup(kind, asked, services),
    simulate: (...batch) => simulate(kind, ...batch),
  };
}
