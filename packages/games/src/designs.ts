import { compile, isStructure, type ReadFile, type Source, type Structure, suggestion } from "@wardroom/skit";
import { designs as arenaDesigns } from "./arena/design.ts";
import { BOARD_GAMES } from "./board-games.ts";
import type { DesignReader, Example } from "./rules.ts";

const KINDS = [...BOARD_GAMES, { name: "arena", designs: arenaDesigns }].flatMap(
  ({ name, designs }): [game: string, DesignReader][] => (designs ? [[name, designs]] : []),
);

export const EXAMPLES: readonly (Example & { game: string })[] = KINDS.flatMap(([game, { examples }]) =>
  examples.map((example) => ({ ...example, game })),
);

/** Plain data, so that it can be made in a worker. */
export interface Playable {
  game: string;
  /** The key of the file's top property. */
  name: string;
  /** The files that it uses. */
  source: Source;
  /** For that game's `load`. */
  design: object;
}

/** Every game's built-in trees. */
export function builtIns(): Structure {
  return Object.fromEntries(KINDS.flatMap(([, kind]) => Object.entries(kind.builtIns())));
}

/** Compiles a design and has its game check it. It throws a `SkitError` unless the design can be played. */
export function readDesign(entry: string, read: ReadFile): Playable {
  const compiled = compile(entry, read, builtIns());
  const { name, tree, source } = compiled;
  const keys = isStructure(tree) ? Object.keys(tree) : [];
  const found = KINDS.find(([, { key }]) => keys.includes(key));
  if (found) return { game: found[0], name, source, design: found[1].read(compiled) };

  const known = KINDS.map(([, { key }]) => key);
  const reason = `This is no whole design: "${name}" needs the key ${known.map((key) => `"${key}"`).join(" or ")}.`;
  throw compiled.errorAt(keys.slice(0, 1), reason + suggestion(keys[0] ?? "", known));
}

export function readSource(source: Source): Playable {
  return readDesign(source[0]?.path ?? "", (path) => source.find((file) => file.path === path)?.text);
}
