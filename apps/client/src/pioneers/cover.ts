import { MAX_SEATS, MIN_SEATS, type PioneersOptions } from "@wardroom/games/pioneers";
import type { Cover } from "../table/board-game.ts";
import { Picture } from "./art/picture.tsx";

export const pioneersCover: Cover<PioneersOptions> = {
  name: "pioneers",
  title: "Pioneers",
  players: `${MIN_SEATS} to ${MAX_SEATS} players`,
  pitch: "Settle an island, trade what it yields, and build your way to ten points.",
  Picture,
  defaultSetup: { seats: 4, options: {} },
};
