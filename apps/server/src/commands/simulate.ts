import { readDesign } from "@wardroom/games/designs";
import { checkGameOf, gameNamed, GAMES, type Level, LEVELS } from "@wardroom/rooms";
import { Command, InvalidArgumentError, Option } from "commander";
import { type Report, simulate } from "../simulation.ts";
import { localGraph } from "../word-lists/index.ts";
import { wholeNumber } from "./arguments.ts";
import { withDesignFile } from "./design-file.ts";

interface Flags {
  games: number;
  seed: number;
  bots: Level[];
  design?: string;
  json?: true;
}

function levels(text: string): Level[] {
  return text.split(",").map((word) => {
    const level = LEVELS.find((candidate) => candidate === word.trim());
    if (level) return level;
    throw new InvalidArgumentError(`Give levels with commas between them, from: ${LEVELS.join(", ")}.`);
  });
}

function describe({ seats, faults = [], ...totals }: Report): string {
  return [
    ...Object.entries(totals).map(([name, value]) => `${name.padEnd(28)}${value}`),
    "",
    ...seats.map(({ bot, wins, meanScore }) => `${bot.padEnd(8)}${wins} wins, mean score ${meanScore}`),
    ...faults.map(({ text, count }) => `\n${count} × ${text}`),
  ].join("\n");
}

function showProgress(done: number, games: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < games ? `\rGame ${done} of ${games}` : "\r\x1b[K");
}

export const simulateCommand = new Command("simulate")
  .description("play bots against each other, with no sockets")
  .argument("<game>", GAMES.map((game) => game.name).join(", "))
  .option("--games <n>", "how many games to play", wholeNumber(1, 1_000_000), 20)
  .option("--seed <n>", "the same seed gives the same results", wholeNumber(-(2 ** 31), 2 ** 32 - 1), 1)
  .addOption(
    new Option("--bots <levels>", `one for each side: ${LEVELS.join(", ")}`)
      .default(["normal", "normal"], "normal,normal")
      .argParser(levels),
  )
  .option("--design <file>", "play a design, in place of the standard game")
  .option("--json", "print one JSON value")
  .action((name: string, { games, seed, bots, design: file, json }: Flags) => {
    const game = gameNamed(name);
    const playable = file === undefined ? undefined : withDesignFile(file, readDesign);
    if (playable) checkGameOf(playable.game, name);
    const wordGraph = game.usesWords ? localGraph() : undefined;
    const report = simulate(game, { games, seed, bots, design: playable?.design, wordGraph }, (done) =>
      showProgress(done, games),
    );
    console.log(json ? JSON.stringify(report) : describe(report));
  });
