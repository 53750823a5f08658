import type { Game } from "../game.ts";
import { ArenaRoom } from "./arena-room.ts";
import { chooseArenaSetup } from "./options.ts";
import { seatCrews } from "./seating.ts";
import { simulate } from "./simulate.ts";

export const arena: Game = {
  name: "arena",
  Room: ArenaRoom,
  parseSetup: (asked, { designs }) => chooseArenaSetup(asked, designs),
  quickMatchOptions: {},
  seat: seatCrews,
  simulate,
};
