import { BOARD_GAMES, type Level, type Setup, type View } from "@wardroom/games";

/** All that a bot is given: what a player in its seat would see. */
export interface Question {
  game: string;
  setup: Setup;
  level: Level;
  view: View<object, object>;
}

/** Runs in a worker. */
export function think({ game, setup, level, view }: Question): unknown {
  const kind = BOARD_GAMES.find(({ name }) => name === game);
  if (!kind) throw new Error(`No bot plays ${game}`);
  return kind.load(setup).bot(level, view, Math.random);
}
