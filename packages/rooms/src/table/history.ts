import jsonPatch from "fast-json-patch";
import type { LogEntry } from "../protocol/table.ts";
import type { StoredMove, TableStore } from "./store.ts";

const WHOLE_STATE_EVERY = 50;

/** States are stored, not replayed, so an old game still shows as it was played after a rule is corrected. */
export function changeBetween(before: object | undefined, after: object, move: number): StoredMove["change"] {
  return before && move % WHOLE_STATE_EVERY !== 0
    ? { patch: jsonPatch.compare(before, after) }
    : { state: after };
}

/** The state after a move, in the version that it was written in, and who held the seats then. */
export async function stateAfter(
  store: TableStore,
  id: string,
  move: number,
): Promise<{ state: object; holders: string[] }> {
  const moves = await store.moves(id, move - (move % WHOLE_STATE_EVERY), move);
  const last = moves.at(-1);
  if (!last || moves.length !== 1 + (move % WHOLE_STATE_EVERY))
    throw new Error(`Moves up to ${move} are missing`);
  const state = moves.reduce<object>(
    (before, { change }) =>
      "state" in change ? change.state : jsonPatch.applyPatch(before, change.patch).newDocument,
    {},
  );
  return { state, holders: last.holders };
}

/** The one filter that the log passes through, live or read back. */
export function entryFor(userId: string, { number, lines, holders }: StoredMove): LogEntry {
  return {
    move: number,
    lines: lines.filter(({ only }) => !only || only.some((seat) => holders[seat] === userId)),
  };
}
