import { MAX_GCG_BYTES, readGcg, type Replay } from "@wardroom/games/words";
import { Command } from "commander";
import { bytesOf, cannotRead, textIn } from "../text-file.ts";

function open(file: string): Replay {
  try {
    return readGcg(
      textIn(bytesOf(file, MAX_GCG_BYTES, `A game’s record can have ${MAX_GCG_BYTES / 1024} kB at most.`)),
    );
  } catch (cause) {
    throw new Error(cannotRead(file, cause), { cause });
  }
}

export const replayCommand = new Command("replay")
  .description("replay a GCG record, and report each score that does not recompute")
  .argument("<file>", "a .gcg file")
  .option("--json", "print one JSON value")
  .action((file: string, { json }: { json?: true }) => {
    const { names, scores, entries, mismatches } = open(file);
    const players = names.map((name, seat) => ({ name, score: scores[seat] ?? 0 }));
    const plays = entries.filter(({ kind }) => kind === "play").length;
    const lines = [
      ...players.map(({ name, score }) => `${String(score).padStart(5)}  ${name}`),
      `${String(plays).padStart(5)}  plays`,
      ...mismatches.map(
        ({ line, recorded, computed }) => `Line ${line} records ${recorded}, which should be ${computed}.`,
      ),
    ];
    console.log(json ? JSON.stringify({ players, plays, mismatches }) : lines.join("\n"));
  });
