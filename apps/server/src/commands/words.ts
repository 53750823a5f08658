import {
  BLANK,
  type Kit,
  lexiconOf,
  listPlays,
  type Play,
  squareName,
  standardKit,
} from "@wardroom/games/words";
import { Command, InvalidArgumentError } from "commander";
import { localGraph } from "../word-lists/local-graph.ts";
import { readBoard } from "./board-file.ts";
import { replayCommand } from "./replay.ts";

interface MovesOptions {
  board: string;
  rack: string;
  wordList?: string;
  json?: boolean;
}

interface Listed extends Omit<Play, "tiles"> {
  /** "G7=Z,G8=e". */
  placed: string;
}

function rackIn(text: string): string {
  const { letters, blanks, rackSize } = standardKit();
  const tiles = [...text.replace(/[\s,]/g, "").toUpperCase()];
  const stray = tiles.find((tile) => tile !== BLANK && !letters.some(({ letter }) => letter === tile));
  if (stray !== undefined)
    throw new InvalidArgumentError(`“${stray}” is not a tile. Give letters, and ${BLANK} for a blank.`);
  if (tiles.length === 0 || tiles.length > rackSize)
    throw new InvalidArgumentError(`A rack has 1 to ${rackSize} tiles, and this has ${tiles.length}.`);
  if (tiles.filter((tile) => tile === BLANK).length > blanks)
    throw new InvalidArgumentError(`The set has only ${blanks} blanks.`);
  return tiles.join("");
}

function listed(kit: Kit, { at, word, tiles, score }: Play): Listed {
  const placed = tiles.map(({ square, letter }) => `${squareName(kit, square)}=${letter}`).join();
  return { at, word, placed, score };
}

function tableOf(plays: readonly Listed[]): string {
  if (plays.length === 0) return "There is no legal play.";
  const width = plays.reduce((widest, { word }) => Math.max(widest, word.length), "Word".length);
  return [{ score: "Score", at: "At", word: "Word", placed: "Placed" }, ...plays]
    .map(({ score, at, word, placed }) =>
      [String(score).padStart(5), at.padEnd(3), word.padEnd(width), placed].join("  "),
    )
    .join("\n");
}

export const wordsCommand = new Command("words")
  .description("work with positions and records of Words")
  .addCommand(replayCommand);

wordsCommand
  .command("moves")
  .description("list every legal play, best first")
  .requiredOption("--board <file>", "15 rows, one a line: . is empty, A is a tile and a is a blank")
  .requiredOption("--rack <letters>", `up to 7 tiles, with ${BLANK} for a blank`, rackIn)
  .option("--word-list <file>", "a text file with a word on each line, in place of the default list")
  .option("--json", "print one JSON array")
  .action(({ board: boardFile, rack, wordList, json }: MovesOptions) => {
    const kit = standardKit();
    const board = readBoard(boardFile, kit);
    const lexicon = lexiconOf(localGraph(wordList));
    const plays = listPlays(kit, lexicon, board, rack).map((play) => listed(kit, play));
    console.log(json ? JSON.stringify(plays) : tableOf(plays));
  });
