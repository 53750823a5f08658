import type { Kit, Laid, Play } from "./kit.ts";

/** `game` is for 2 to 4, `solo` plays out the bag alone, `puzzle` is a single rack, and `speed` is timed rounds. */
export const MODES = ["game", "solo", "puzzle", "speed"] as const;
export type Mode = (typeof MODES)[number];
export const SEATS: Record<Mode, { min: number; max: number }> = {
  game: { min: 2, max: 4 },
  solo: { min: 1, max: 1 },
  puzzle: { min: 1, max: 16 },
  speed: { min: 1, max: 16 },
};

export const ROUND_MS = 60_000;
export const MAX_ROUNDS = 30;
/** The percentage of its score that an answer keeps, by the time that it took. Later it keeps nothing. */
export const SHARES = [100, 80, 60, 40, 20].map((percent, index) => ({
  withinMs: 10_000 * (index + 1),
  percent,
}));
export const CHALLENGE_POINTS = 5;

export interface WordsOptions {
  mode: Mode;
  /**
   * In a `game`: `off` refuses a bad word at once. Otherwise it stands unless it is challenged, and a failed
   * challenge gives its player `points`, or costs the challenger a `turn`.
   */
  challenges: "off" | "points" | "turn";
  /** `tournament` gives whoever goes out twice the others' tiles, and takes nothing from them. */
  ending: "classic" | "tournament";
  hints: boolean;
  /** Of `speed`. */
  rounds: number;
  /** One of the server's word lists. */
  wordList: string;
}

export interface WordsBox {
  kit: Kit;
  /** The board at the start, with a design's fixed tiles. */
  board: string[];
  options: WordsOptions;
  /** Whether these can be used while the game is on. */
  hints: boolean;
  lookUps: boolean;
}

export const HINTS = ["place", "word", "wordAndPlace"] as const;
export type Hint = (typeof HINTS)[number];

export type WordsAction =
  /** In a round or a puzzle, it is the seat's one answer. */
  | { type: "play"; tiles: Laid[] }
  | { type: "exchange"; tiles: string }
  /** It also lets a final play stand, gives no answer in a round, and says "ready" between rounds. */
  | { type: "pass" }
  | { type: "challenge" }
  /** Tells the table, and allows that question until the turn ends. */
  | { type: "hint"; hint: Hint };

/** A line of the score sheet. `total` is the seat's score after it. */
export type Entry = { seat: number; score: number; total: number } & (
  | ({ kind: "play" } & Omit<Play, "score">)
  | { kind: "exchange"; count: number }
  | { kind: "pass" }
  /** It takes back that seat's last play. */
  | { kind: "withdrawal" }
  /** For a play that was challenged and stood. */
  | { kind: "challengeBonus" }
  /** The challenger's lost turn. */
  | { kind: "lostTurn" }
  /** The others' tiles, and a seat's own. */
  | { kind: "out" | "leftOver"; tiles: string }
  /** Only in a record that was brought from elsewhere. */
  | { kind: "timePenalty" }
);

/** What only its player knew of an entry. */
export interface Holding {
  /** Before it. In a record from elsewhere it may be partial or empty. */
  rack: string;
  exchanged?: string;
}

/** A whole game of turns, for the review and for GCG. */
export interface GameRecord {
  names: string[];
  entries: Entry[];
  /** By entry. */
  holdings: Holding[];
}

/** What a seat made of a round. `play` is `null` if it gave none. */
export interface RoundAnswer {
  play: Play | null;
  /** The words that are not in the list, which forfeit the rack. */
  unknown: string[];
  ms: number;
  points: number;
}

/** A closed round of `speed`, or the one round of a `puzzle`. */
export interface Round {
  rack: string;
  /** By seat. */
  answers: RoundAnswer[];
  /** The best that was submitted, which went on the board. */
  laid: Play | null;
}

export type Step =
  /** `challengeable` is the seat whose play the others may still challenge. */
  | { kind: "turn"; seat: number; challengeable: number | null }
  /** The game ends unless one of `waiting` has this seat's play taken off. */
  | { kind: "finalPlay"; seat: number; waiting: number[] }
  /** Everyone has this rack. Answers stay hidden until it closes. `sinceMs` is in table time. */
  | { kind: "round"; rack: string; sinceMs: number; waiting: number[] }
  /** The last round's results are on show. */
  | { kind: "interval"; waiting: number[] }
  | { kind: "over"; by: "out" | "scoreless" | "rounds" | "resignation"; winners: number[] };

export interface WordsShared {
  board: string[];
  step: Step;
  /** By seat. */
  players: { score: number; tiles: number; resigned: boolean }[];
  bagSize: number;
  /** The score sheet of a `game` or a `solo`. */
  entries: Entry[];
  /** By entry, once the game is over. */
  holdings: Holding[];
  rounds: Round[];
}

export interface WordsOwn {
  /** New tiles join at the end. */
  rack: string;
  /** In a `solo`, by entry, so that each turn can be set against the best as the game goes. */
  holdings: Holding[];
  /** This seat's answer in the open round. */
  answer: Play | null;
  /** The hints that it has called for in this turn. */
  hints: Hint[];
  legal: { play: boolean; exchange: boolean; pass: boolean; challenge: boolean; hint: boolean };
}

/** Questions that change nothing. A worker answers them, from what the asker may see. */
export type WordsQuestion =
  | { type: "lookUp"; word: string }
  /** Each needs its `hint` first. */
  | { type: "place"; word: string }
  | { type: "word" }
  | { type: "wordAndPlace" }
  /** An entry, or a closed round: after the game, and at once in a `solo` or in rounds. */
  | { type: "review"; index: number };

/** The best plays of a position, and how each play that was made ranks among all `count`. */
export interface Review {
  best: Play[];
  count: number;
  /** From 1, with ties sharing a rank. For an entry there is one, and for a round one for each seat. */
  ranks: (number | null)[];
}

export interface WordsAnswers {
  lookUp: { word: string; known: boolean };
  place: { plays: Play[] };
  /** Longest first, and at most 100. */
  word: { words: string[] };
  wordAndPlace: { plays: Play[] };
  review: Review;
}

/** One position to find the best play in. It is all that a puzzle's page needs, and holds no answer. */
export interface Puzzle {
  kit: Kit;
  board: string[];
  rack: string;
}

/** A design that has been checked, with nothing left out. With a `rack`, it can be shared as a puzzle. */
export interface WordsDesign {
  kit: Kit;
  board: string[];
  /** The first player's first rack, or the puzzle's. */
  rack: string | null;
}
