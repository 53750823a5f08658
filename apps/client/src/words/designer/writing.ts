import { emptyBoard } from "@wardroom/games/words";
import { isStructure, type Source, type Structure, type Tree } from "@wardroom/skit";
import { dequal } from "dequal/lite";
import type { Writing } from "../../workshop/designer/use-sketch.ts";
import { readSketch, type Sketch, standardSketch } from "./sketch.ts";
import { WordsText } from "./words-text.ts";

/** Values by their keys from the top property, which are joined with dots. */
type Settings = Map<string, Tree>;

/**
 * From the tidiest. A key that an `@extend` supplies cannot be left to the standard game, and beside a shallow
 * one a structure needs all its keys. The first manner that reads back right is used.
 */
const MANNERS = ["sparing", "explicit", "whole"] as const;
type Manner = (typeof MANNERS)[number];

function settingsOf({ premiums, start, tiles, rack, rackSize, bonus, blanks, letters }: Sketch): Settings {
  const keys = { premiums, start, tiles, rack: rack || null, "rack-size": rackSize, bonus, blanks };
  return new Map<string, Tree>([
    ...Object.entries(keys).map(([key, value]): [string, Tree] => [`words.${key}`, value]),
    ...letters.flatMap(({ letter, count, value }): [string, Tree][] => [
      [`words.letters.${letter}.count`, count],
      [`words.letters.${letter}.value`, value],
    ]),
  ]);
}

function differing(settings: Settings, from: Settings): Settings {
  return new Map([...settings].filter(([name, value]) => !dequal(value, from.get(name))));
}

/** The structure that some settings make at a path. */
function treeAt(settings: Settings, path: readonly string[]): Tree {
  const here = path.join(".");
  if (settings.has(here)) return settings.get(here) ?? null;
  const inside = [...settings.keys()].filter((name) => name.startsWith(here && `${here}.`));
  const keys = new Set(inside.map((name) => name.split(".")[path.length] ?? ""));
  return Object.fromEntries(
    [...keys].map((key) => [key, treeAt(settings, [...path, key])]),
  ) satisfies Structure;
}

/** Takes out the structures that a removal has left empty, short of `words` itself. */
function prune(skit: WordsText, path: readonly string[]): void {
  const value = skit.valuesOn(path)[path.length];
  if (path.length > 1 && value && skit.remove(value)) prune(skit, path.slice(0, -1));
}

function rewrite(skit: WordsText, before: Sketch, after: Sketch, manner: Manner): void {
  const [old, wanted] = [settingsOf(before), settingsOf(after)];
  const changed = differing(wanted, old);
  const special = differing(wanted, settingsOf({ ...standardSketch(), tiles: emptyBoard(after) }));
  const written = manner === "sparing" ? special : new Map([...special, ...changed]);

  for (const [name, tree] of changed) {
    const path = name.split(".");
    const values = skit.valuesOn(path);
    const [value, depth] = [values.at(-1), values.length - 1];
    const was = old.get(name);
    if (!value) return;
    if (depth === path.length) {
      if (!written.has(name) && skit.remove(value)) prune(skit, path.slice(0, -1));
      else if (Array.isArray(tree) && Array.isArray(was)) skit.replaceRows(value, was, tree);
      else skit.replace(value, tree);
    } else if (value.name !== "Structure") {
      const whole = treeAt(written, path.slice(0, depth));
      skit.replace(value, depth === 0 && isStructure(whole) ? { words: {}, ...whole } : whole);
    } else if (written.has(name)) {
      const settings = manner === "whole" ? written : new Map([[name, tree]]);
      skit.add(value, path[depth] ?? "", treeAt(settings, path.slice(0, depth + 1)));
    }
  }
}

/** Changes only those keys of the main file in which two sketches differ. There is none if no such edit gives `after`. */
export function writeSketch(files: Source, before: Sketch, after: Sketch): Writing | undefined {
  const [main, ...others] = files;
  if (!main) return undefined;
  for (const manner of MANNERS) {
    const skit = new WordsText(main.text);
    rewrite(skit, before, after, manner);
    const next = [{ ...main, text: skit.text }, ...others];
    const read = readSketch(next);
    if (
      read &&
      differing(settingsOf(read), settingsOf(after)).size === 0 &&
      read.letters.length === after.letters.length
    )
      return { files: next, lost: skit.lost };
  }
  return undefined;
}
