import { standardDesign } from "../design.ts";
import type { Laid } from "../kit.ts";
import type { Entry, GameRecord, Holding } from "../view.ts";
import { type Equipment, EQUIPMENT_PRAGMA } from "./equipment.ts";
import { startOf } from "./read.ts";

/** Tiles that were already on the board are written as dots. */
function dotted({ kit }: Equipment, at: string, word: string, tiles: readonly Laid[]): string {
  const { square = 0, step = 1 } = startOf(kit, at) ?? {};
  return [...word]
    .map((letter, place) => (tiles.some((tile) => tile.square === square + place * step) ? letter : "."))
    .join("");
}

function deedOf(equipment: Equipment, entry: Entry, { exchanged }: Holding): string {
  switch (entry.kind) {
    case "play":
      return `${entry.at} ${dotted(equipment, entry.at, entry.word, entry.tiles)}`;
    case "exchange":
      return `-${exchanged ?? entry.count}`;
    case "pass":
    case "lostTurn":
      return "-";
    case "withdrawal":
      return "--";
    case "challengeBonus":
      return "(challenge)";
    case "timePenalty":
      return "(time)";
    case "out":
    case "leftOver":
      return `(${entry.tiles})`;
  }
}

/** A two-player game as GCG, to be saved as UTF-8. */
export function writeGcg({ names, entries, holdings }: GameRecord, { kit, board }: Equipment): string {
  const fullNames = names.map(
    (name, seat) => name.replace(/[\s\p{Cc}]+/gu, " ").trim() || `Player ${seat + 1}`,
  );
  const plain = fullNames.map((name) => name.replace(/[\s:]/g, "_"));
  const nicks =
    new Set(plain.map((nick) => nick.toLowerCase())).size === plain.length
      ? plain
      : plain.map((nick, seat) => `${nick}_${seat + 1}`);
  const equipment = JSON.stringify({ kit, board });
  const standard = standardDesign();
  const isStandard = equipment === JSON.stringify({ kit: standard.kit, board: standard.board });

  const events = entries.map((entry, index) => {
    const holding = holdings[index] ?? { rack: "" };
    const isLoss = entry.score < 0 || entry.kind === "leftOver";
    const score = (isLoss ? "-" : "+") + Math.abs(entry.score);
    return `>${nicks[entry.seat]}: ${holding.rack} ${deedOf({ kit, board }, entry, holding)} ${score} ${entry.total}`;
  });
  const lines = [
    "#character-encoding UTF-8",
    ...fullNames.map((name, seat) => `#player${seat + 1} ${nicks[seat]} ${name}`),
    ...(isStandard ? [] : [`#${EQUIPMENT_PRAGMA} ${equipment}`]),
    ...events,
  ];
  return `${lines.join("\n")}\n`;
}
