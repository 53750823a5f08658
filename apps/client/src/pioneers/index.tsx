import {
  at,
  type PioneersAction,
  type PioneersBox,
  type PioneersOptions,
  type PioneersOwn,
  type PioneersShared,
} from "@wardroom/games/pioneers";
import type { BoardGame } from "../table/board-game.ts";
import { later } from "../shell/later.tsx";
import { LIVERIES } from "./art/liveries.ts";
import { pioneersCover } from "./cover.ts";
import { promptOf, waitOf } from "./sentences.ts";

const Standing = later(async () => (await import("./panels/standing.tsx")).Standing);

export const pioneers: BoardGame<PioneersOptions, PioneersShared, PioneersOwn, PioneersAction, PioneersBox> =
  {
    ...pioneersCover,
    takesDesigns: true,
    SetupFields: later(async () => (await import("./setup/setup-fields.tsx")).SetupFields),
    Preview: later(async () => (await import("./setup/preview.tsx")).Preview),
    Rules: later(async () => (await import("./setup/rules.tsx")).Rules),
    Board: later(async () => (await import("./board.tsx")).Board),
    sideOf: (seat) => at(LIVERIES, seat),
    standingOf: (seat, shared, box, own) => <Standing seat={seat} shared={shared} box={box} own={own} />,
    promptOf,
    waitOf,
  };
