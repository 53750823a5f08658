import type { SyntaxNode } from "@lezer/common";
import { quoted } from "../error.ts";
import { suggestion } from "../suggestion.ts";
import { child, type ParsedFile } from "../syntax/parsed-file.ts";
import { isStructure } from "../tree.ts";
import { nounOfTree } from "./formulas.ts";
import type { Entry } from "./resolved.ts";

/** What a file's references may start at: its aliases and the built-in trees. */
export type Roots = ReadonlyMap<string, Entry>;

const MOST_KEYS_LISTED = 12;

function listed(keys: Iterable<string>): string {
  const all = [...keys];
  return all.slice(0, MOST_KEYS_LISTED).map(quoted).join(", ") + (all.length > MOST_KEYS_LISTED ? ", …" : "");
}

/** Spots `radius-1`, which is one key. */
function subtractionHint(word: string, known: Roots): string {
  for (const [key, { value }] of known) {
    if (typeof value.tree !== "number" || !word.startsWith(`${key}-`)) continue;
    const spaced = `${key} - ${word.slice(key.length + 1)}`;
    return ` To subtract, put spaces around the minus: ${quoted(spaced)}.`;
  }
  return "";
}

function unknownRoot(word: string, roots: Roots): string {
  const starts = roots.size > 0 ? `${listed(roots.keys())} or ` : "";
  const hint =
    subtractionHint(word, roots) ||
    suggestion(word, [...roots.keys(), "true", "false", "None"]) ||
    ` A reference starts at ${starts}an import's alias, and text goes in quotes.`;
  return `${quoted(word)} is not known here.${hint}`;
}

function unknownKey(owner: string, key: string, { value: { tree, entries } }: Entry): string {
  if (!isStructure(tree)) return `${quoted(owner)} is ${nounOfTree(tree)}, so it has no key ${quoted(key)}.`;
  const hint =
    subtractionHint(key, entries) ||
    suggestion(key, entries.keys()) ||
    (entries.size > 0 ? ` It has ${listed(entries.keys())}.` : "");
  return `${quoted(owner)} has no key ${quoted(key)}.${hint}`;
}

export function follow(file: ParsedFile, reference: SyntaxNode, roots: Roots): Entry {
  let path = file.textOf(child(reference, "Root"));
  let entry = roots.get(path);
  if (!entry) throw file.error(reference, unknownRoot(path, roots));
  for (const node of reference.getChildren("Key")) {
    const key = file.textOf(node);
    const inner: Entry | undefined = entry.value.entries.get(key);
    if (!inner) throw file.error(node, unknownKey(path, key, entry));
    entry = inner;
    path += `.${key}`;
  }
  return entry;
}
