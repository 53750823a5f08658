import { outline, type Source } from "@wardroom/skit";
import { arena } from "./arena.ts";
import type { Kind, Template } from "./kind.ts";
import { pioneers } from "./pioneers.tsx";
import { words } from "./words.tsx";

// A kind is only ever given its own game's boxes.
export const KINDS = [pioneers, words, arena] as [Kind, ...Kind[]];

export const TEMPLATES = KINDS.flatMap(({ templates }) => templates);

export const TEMPLATE = KINDS[0].templates[0].draft;

export function templateNamed(name: string | undefined): Template["draft"] {
  return TEMPLATES.find((template) => template.name === name)?.draft ?? TEMPLATE;
}

/** The game that a design seems to be for, going by its keys, while a mistake keeps it from being read. */
export function guessGame(files: Source): string | undefined {
  const tokens = files.flatMap(({ text }) => outline(text).tokens.map((token) => token.text));
  const keys = tokens.filter((_, at) => tokens[at + 1] === ":");
  return keys.flatMap((key) => KINDS.filter((kind) => kind.key === key))[0]?.game;
}

/** A design whose game is not known is taken for the first kind. */
export function kindOf(game: string | null | undefined): Kind {
  return KINDS.find((kind) => kind.game === game) ?? KINDS[0];
}
