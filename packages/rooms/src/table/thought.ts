import { BOARD_GAMES, type Level, type Rules, type Setup, type View } from "@wardroom/games";
import { Recent } from "./recent.ts";

/** All that a bot is given: what a player in its seat would see. */
export interface Question {
  game: string;
  setup: Setup;
  /** The table's compiled design, as JSON. */
  design: string | undefined;
  level: Level;
  view: View<object, object>;
}

const loaded = new Recent<Rules>({ values: 200, keyLength: 8_000_000 });

/** Runs in a worker. */
export function think({ game, setup, design, level, view }: Question): unknown {
  const rules = loaded.get(`${game} ${JSON.stringify(setup)} ${design ?? ""}`, () => {
    const kind = BOARD_GAMES.find(({ name }) => name === game);
    if (!kind) throw new Error(`No bot plays ${game}`);
    return kind.load(setup, design === undefined ? undefined : (JSON.parse(design) as object));
  });
  return rules.bot(level, view, Math.random);
}
