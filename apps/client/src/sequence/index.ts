import { counted } from "@wardroom/games";
import {
  type SequenceAction,
  type SequenceOptions,
  type SequenceOwn,
  type SequenceShared,
  sequencesOf,
  sequencesToWin,
  sideOfSeat,
} from "@wardroom/games/sequence";
import { later } from "../shell/later.tsx";
import type { BoardGame } from "../table/board-game.ts";
import { sequenceCover } from "./cover.ts";
import { liveryOf } from "./sides.ts";

export const sequence: BoardGame<SequenceOptions, SequenceShared, SequenceOwn, SequenceAction> = {
  ...sequenceCover,
  SetupFields: later(async () => (await import("./setup-fields.tsx")).SetupFields),
  Rules: later(async () => (await import("./rules.tsx")).Rules),
  Board: later(async () => (await import("./board.tsx")).Board),
  sideOf: (seat, { options }) => liveryOf(sideOfSeat(seat, options)),
  standingOf(seat, shared) {
    const side = sideOfSeat(seat, shared);
    if (shared.resigned.includes(side)) return "Resigned";
    const needed = sequencesToWin(shared);
    return `${sequencesOf(shared, side).length} of ${counted(needed, "sequence")}`;
  },
  promptOf(_shared, { mustDiscard, swaps }) {
    if (mustDiscard) {
      return swaps.length > 0
        ? "Your turn. Swap a dead card, or discard: you have nothing to play."
        : "Your turn. Discard a card: you have nothing to play.";
    }
    return swaps.length > 0
      ? "Your turn. Play a card, or swap a dead one first."
      : "Your turn. Play a card on a matching square.";
  },
};
