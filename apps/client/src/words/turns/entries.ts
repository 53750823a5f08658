import type { Entry, Laid } from "@wardroom/games/words";

/** Whether a player chose it with a rack in hand, so that it can be set against the best play. */
export function isTurn({ kind }: Entry): boolean {
  return kind === "play" || kind === "exchange" || kind === "pass";
}

/** The tiles of the latest play, unless it was taken off. */
export function lastTiles(entries: readonly Entry[]): Laid[] {
  const last = entries.findLast(({ kind }) => kind === "play" || kind === "withdrawal");
  return last?.kind === "play" ? last.tiles : [];
}

export function deedOf(entry: Entry): string {
  switch (entry.kind) {
    case "play":
      return entry.word;
    case "exchange":
      return `Exchanged ${entry.count}`;
    case "pass":
      return "Passed";
    case "withdrawal":
      return "Taken off";
    case "challengeBonus":
      return "Word stood";
    case "lostTurn":
      return "Lost a turn";
    case "out":
      return `Went out (${entry.tiles})`;
    case "leftOver":
      return `Left ${entry.tiles}`;
    case "timePenalty":
      return "Over time";
  }
}
