import { BOARD_GAMES, type Level, randomFrom, type Rules, type Setup, type View } from "@wardroom/games";
import { Recent } from "../recent.ts";
import type { WordList } from "./word-list.ts";

/** All that a worker needs to load a table's rules. */
export interface Recipe {
  game: string;
  setup: Setup;
  /** The table's compiled design, as JSON. */
  design: string | undefined;
  words: WordList | undefined;
}

/** All that a bot is given: what a player in its seat would see. */
export interface Question extends Recipe {
  level: Level;
  view: View<object, object>;
}

/** A user's question, with no more of the game than they may see. */
export interface Enquiry extends Recipe {
  question: unknown;
  view: { shared: object; own?: object };
}

export interface Deal extends Recipe {
  seed: number;
  round: number;
}

const loaded = new Recent<Rules>({ values: 200, keyLength: 8_000_000 });

function rulesFrom({ game, setup, design, words }: Recipe): Rules {
  return loaded.get(`${game} ${JSON.stringify(setup)} ${words?.hash ?? ""} ${design ?? ""}`, () => {
    const kind = BOARD_GAMES.find(({ name }) => name === game);
    if (!kind) throw new Error(`There are no rules for ${game}`);
    return kind.load(setup, design === undefined ? undefined : (JSON.parse(design) as object), words?.graph);
  });
}

/** This and the next two run in a worker. */
export function think({ level, view, ...recipe }: Question): unknown {
  return rulesFrom(recipe).bot(level, view, Math.random);
}

export function enquire({ question, view, ...recipe }: Enquiry): object {
  return rulesFrom(recipe).enquire?.(question, view) ?? { refused: "This game answers no questions." };
}

export function deal({ seed, round, ...recipe }: Deal): object {
  return rulesFrom(recipe).setup(randomFrom(seed), round);
}
