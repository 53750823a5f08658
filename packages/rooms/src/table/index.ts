import type { GameKind } from "@wardroom/games";
import type { Game } from "../game.ts";
import { EMPTY_SEAT } from "../record.ts";
import { chooseSetup } from "./setup.ts";
import { simulate } from "./simulate.ts";
import { TableRoom } from "./table-room.ts";

/** A stranger who walks away must not hold up the game. */
const QUICK_MATCH_TURN_SECONDS = 120;

/** Makes a board game's rules into all that the server needs. */
export function tableGame(kind: GameKind): Game {
  return {
    name: kind.name,
    Room: class extends TableRoom {
      protected override readonly kind = kind;
    },
    usesWords: kind.wordListOf !== undefined,
    parseSetup: (asked, services) => chooseSetup(kind, asked, services),
    quickMatchOptions: { turnSeconds: QUICK_MATCH_TURN_SECONDS },
    seat: (people, seats) => Array.from({ length: seats }, (_, seat) => people[seat] ?? EMPTY_SEAT),
    simulate: (...batch) => simulate(kind, ...batch),
  };
}
