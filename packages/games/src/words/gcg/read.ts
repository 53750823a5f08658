import { standardDesign } from "../design.ts";
import { judge } from "../judge.ts";
import {
  type Board,
  EMPTY,
  type Kit,
  type Laid,
  letterAt,
  type Play,
  squareName,
  squareNamed,
  valueOf,
  widthOf,
  withoutTiles,
  withTiles,
} from "../kit.ts";
import { playOf } from "../plays.ts";
import type { Entry, GameRecord } from "../view.ts";
import { type Equipment, EQUIPMENT_PRAGMA, equipmentSchema } from "./equipment.ts";

export const MAX_GCG_BYTES = 1024 * 1024;
const MAX_EVENTS = 2000;

/** The rack, what was done, the score and the total. Old files list cross-words after that. */
const EVENT =
  /^(?:([\p{L}?_]+) )?(-\S*|\(\S*\)|(?:\d+[a-z]|[a-z]\d+) \S+) ([+-]?-?\d{1,6}) (-?\d{1,6})(?: .*)?$/iu;

export interface Mismatch {
  line: number;
  recorded: number;
  computed: number;
}

/** Scores are as they were recorded. `board` is the board at the start. */
export interface Replay extends GameRecord, Equipment {
  title: string;
  /** By entry: its line in the file, its note, and the board after it. */
  lines: number[];
  notes: string[];
  boards: Board[];
  scores: number[];
  mismatches: Mismatch[];
}

/** Its message is a sentence for whoever opened the file. */
export class GcgError extends Error {}

function fault(reason: string): never {
  throw new GcgError(reason);
}

/** `8D` is across and `D8` down. */
export function startOf(kit: Kit, at: string): { square: number; step: number } | undefined {
  const across = /^\d/.test(at);
  const square = squareNamed(kit, across ? at.slice(-1) + at.slice(0, -1) : at);
  return square === undefined ? undefined : { square, step: across ? 1 : widthOf(kit) };
}

/** Words are not checked, since one that nobody challenged stays on the board. */
function readPlay(kit: Kit, board: Board, at: string, word: string): Play {
  const { square: first, step } = startOf(kit, at) ?? fault(`${at} is not on the board.`);
  const letters = [...word.replace(/[()]/g, "")];
  const room = step === 1 ? widthOf(kit) - (first % widthOf(kit)) : board.length - Math.floor(first / step);
  if (letters.length > room) fault(`${word} runs off the board from ${at}.`);
  const tiles = letters.flatMap((letter, place): Laid[] => {
    const square = first + place * step;
    const there = letterAt(board, square);
    if (there !== EMPTY) {
      const fits = letter === EMPTY || letter.toUpperCase() === there.toUpperCase();
      return fits
        ? []
        : fault(`${word} has ${letter} at ${squareName(kit, square)}, where the board has ${there}.`);
    }
    if (letter === EMPTY) fault(`${word} passes through ${squareName(kit, square)}, which is empty.`);
    if (!kit.letters.some((each) => each.letter === letter.toUpperCase()))
      fault(`There is no tile "${letter}". Only games with the English tiles can be read.`);
    return [{ square, letter }];
  });
  const judged = judge(kit, board, tiles);
  return "refused" in judged ? fault(`${word} cannot be played at ${at}. ${judged.refused}`) : playOf(judged);
}

class Reader {
  readonly replay: Replay;
  private readonly nicks: string[] = [];
  /** What each seat's total would be by the computed scores. One wrong score is then one mismatch, however it was carried on. */
  private readonly computed = [0, 0];
  private inNote = false;

  constructor() {
    const { kit, board } = standardDesign();
    this.replay = {
      kit,
      board,
      title: "",
      names: [],
      entries: [],
      holdings: [],
      lines: [],
      notes: [],
      boards: [],
      scores: [0, 0],
      mismatches: [],
    };
  }

  read(text: string, line: number): void {
    const { notes } = this.replay;
    if (text.startsWith("#")) this.pragma(text);
    else if (text.startsWith(">")) this.event(text, line);
    else if (this.inNote && notes.length > 0) notes.push(`${notes.pop()}\n${text}`.trim());
  }

  private pragma(text: string): void {
    const [name = "", ...words] = text.slice(1).split(" ");
    const key = name.toLowerCase();
    const { replay } = this;
    const seat = ["player1", "player2"].indexOf(key);
    this.inNote = key === "note";
    if (seat >= 0 && replay.entries.length > 0 && this.nicks[seat])
      fault("A second game begins here. A file can hold only one.");
    if (seat >= 0)
      [this.nicks[seat], replay.names[seat]] = [words[0] ?? "", words.slice(1).join(" ") || (words[0] ?? "")];
    if (key === "title") replay.title = words.join(" ");
    if (this.inNote) this.read(` ${words.join(" ")}`, 0);
    if (key === EQUIPMENT_PRAGMA && replay.entries.length === 0)
      Object.assign(replay, readEquipment(words.join(" ")));
  }

  /** A file that names no players has them in the order that they move. */
  private seatOf(nick: string): number {
    const { nicks, replay } = this;
    const known = [
      nicks.indexOf(nick),
      nicks.findIndex((each) => each?.toLowerCase() === nick.toLowerCase()),
    ].find((seat) => seat >= 0);
    if (known !== undefined) return known;
    const seat =
      [0, 1].find((each) => !nicks[each]) ??
      fault(`"${nick.slice(0, 40)}" is neither of the players, ${nicks.join(" and ")}.`);
    nicks[seat] = replay.names[seat] = nick;
    return seat;
  }

  private event(text: string, line: number): void {
    const { replay } = this;
    const colon = text.indexOf(":");
    const fields = colon > 0 && text.length < 500 ? EVENT.exec(text.slice(colon + 1).trim()) : null;
    const [, rack = "", deed = "", written = "", sum] =
      fields ?? fault('This is no event. One looks like ">nick: RACK 8D WORD +26 26".');
    if (replay.entries.length >= MAX_EVENTS) fault(`A game can have at most ${MAX_EVENTS} events.`);
    const seat = this.seatOf(text.slice(1, colon).trim());
    const [recorded, total] = [Number(written.replace("+", "")) + 0, Number(sum)];
    const {
      entry,
      board,
      worth = entry.score,
    } = this.interpret(deed, { seat, score: recorded, total }, written.startsWith("-") || recorded < 0);

    const totals = [(replay.scores[seat] ?? 0) + entry.score, (this.computed[seat] ?? 0) + worth];
    if (worth !== entry.score) replay.mismatches.push({ line, recorded, computed: worth });
    else if (!totals.includes(total))
      replay.mismatches.push({ line, recorded: total, computed: totals[0] ?? 0 });
    this.computed[seat] =
      entry.kind === "play" || totals[0] !== total
        ? (totals[1] ?? 0)
        : (this.computed[seat] ?? 0) + entry.score;
    replay.scores[seat] = total;

    const exchanged = /^-([\p{L}?]+)$/u.exec(deed)?.[1]?.toUpperCase();
    const holding = { rack: rack.toUpperCase().replaceAll("_", "") };
    replay.entries.push(entry);
    replay.holdings.push(exchanged ? { ...holding, exchanged } : holding);
    replay.boards.push(board);
    replay.lines.push(line);
    replay.notes.push("");
    this.inNote = false;
  }

  /** `worth` is the score that an event should have, where that can be worked out. */
  private interpret(
    deed: string,
    scored: Pick<Entry, "seat" | "score" | "total">,
    isLoss: boolean,
  ): { entry: Entry; board: Board; worth?: number } {
    const { kit, entries, boards } = this.replay;
    const board = boards.at(-1) ?? this.replay.board;
    if (deed === "-") return { entry: { kind: "pass", ...scored }, board, worth: 0 };
    if (deed === "--") {
      const last = entries.findLast(
        ({ seat, kind }) => seat === scored.seat && (kind === "play" || kind === "withdrawal"),
      );
      if (last?.kind !== "play") return fault("This player has no play to withdraw.");
      // Some files write +0 here.
      const entry: Entry = { kind: "withdrawal", ...scored, score: scored.score || 0 - last.score };
      return { entry, board: withoutTiles(board, last.tiles), worth: 0 - last.score };
    }
    if (deed.startsWith("-")) {
      const count = /^-\d+$/.test(deed) ? Number(deed.slice(1)) : deed.length - 1;
      return { entry: { kind: "exchange", ...scored, count }, board, worth: 0 };
    }
    if (deed.toLowerCase() === "(challenge)") return { entry: { kind: "challengeBonus", ...scored }, board };
    if (deed === "(time)") return { entry: { kind: "timePenalty", ...scored }, board };
    if (deed.startsWith("(")) {
      const tiles = deed.slice(1, -1).toUpperCase();
      const value = valueOf(kit, tiles);
      const worth = isLoss ? 0 - value : scored.score === value ? value : 2 * value;
      return { entry: { kind: isLoss ? "leftOver" : "out", ...scored, tiles }, board, worth };
    }
    const [at = "", word = ""] = deed.split(" ");
    const play = readPlay(kit, board, at, word);
    return {
      entry: { kind: "play", ...play, ...scored },
      board: withTiles(board, play.tiles),
      worth: play.score,
    };
  }
}

function readEquipment(json: string): Equipment {
  try {
    return equipmentSchema.parse(JSON.parse(json));
  } catch {
    return fault("The board and tiles that this game was played with are damaged.");
  }
}

/** It throws a `GcgError` at a file that is no game. */
export function readGcg(text: string): Replay {
  const reader = new Reader();
  const lines = text.normalize().split(/\r\n?|\n/);
  lines.forEach((line, index) => {
    try {
      reader.read(line.replace(/[\s\p{Cc}]+/gu, " ").trim(), index + 1);
    } catch (error) {
      throw error instanceof GcgError ? new GcgError(`Line ${index + 1}: ${error.message}`) : error;
    }
  });
  const { replay } = reader;
  if (!text.trim()) fault("The file is empty.");
  if (replay.names.length === 0)
    fault('This is no GCG game: it names no players, and has no line that starts with ">".');
  return { ...replay, names: [0, 1].map((seat) => replay.names[seat] || `Player ${seat + 1}`) };
}
