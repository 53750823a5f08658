import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { builtIns } from "@wardroom/games/designs";
import {
  BUILT_IN_FUNCTIONS,
  isScript,
  isStructure,
  keyPathAt,
  KEYWORDS,
  outline,
  type Source,
  type Tree,
} from "@wardroom/skit";
import { importsOf } from "../files/imports.ts";
import { KINDS } from "../kinds/index.ts";
import { childOf, keysAt, placeOf } from "./keys.ts";

const KEY = /@?[\p{L}\p{N}_-]*/u;
const NAME = /[\p{L}\p{N}_]*/u;
const LONGEST_DETAIL = 24;

const EXTEND: Completion = {
  label: "@extend",
  apply: "@extend: ",
  info: "Start from a copy of another structure.",
  boost: -1,
};
const EXTEND_KEYS: Completion[] = [
  { label: "value", apply: "value: " },
  { label: "explicit-overwrite-only", apply: "explicit-overwrite-only: true" },
];
const IMPORT: Completion = { label: "@import", apply: snippet("@import ./${file} as ${name}") };
const FUNCTION: Completion = { label: "func", apply: snippet("func(game, player) {\n\t${}\n}") };

/** The design, and the file that is being edited. */
export interface Desk {
  files: Source;
  path: string;
}

function plain(labels: Iterable<string>, boost = 0): Completion[] {
  return [...new Set(labels)].map((label) => ({ label, boost }));
}

function detailOf(value: Tree): string {
  if (isScript(value)) return "func";
  if (isStructure(value)) return "{…}";
  if (Array.isArray(value)) return "[…]";
  const text = value === null ? "" : JSON.stringify(value);
  return text.length > LONGEST_DETAIL ? '"…"' : text;
}

function keyOptions(around: readonly string[], { files, path }: Desk, hasColon: boolean): Completion[] {
  if (around.length === 0) return [IMPORT];
  const options =
    around.at(-1) === "@extend"
      ? EXTEND_KEYS
      : [
          ...keysAt([...placeOf(files, path), ...around.slice(1)]).map(({ name, value, help }) => ({
            label: name,
            detail: detailOf(value),
            info: help,
            apply: isStructure(value) ? snippet(`${name}: {\n\t\${}\n},`) : `${name}: `,
          })),
          EXTEND,
        ];
  return hasColon ? options.map((option) => ({ ...option, apply: undefined })) : options;
}

/** `lead` is the line up to the word that is being typed. */
function valueOptions(lead: string, text: string, { path }: Desk): Completion[] {
  const steps = /[\p{L}\p{N}_.-]*$/u.exec(lead)?.[0].split(".").slice(0, -1) ?? [];
  const tree = steps.reduce<Tree | undefined>(childOf, builtIns());
  const keys = Object.entries(isStructure(tree) ? tree : {}).map(([label, value]) => ({
    label,
    detail: detailOf(value),
  }));
  if (steps.length > 0) return keys;
  const aliases = importsOf({ path, text }).map(({ alias }) => alias);
  return [...keys, ...plain([...aliases, "true", "false", "None"]), FUNCTION];
}

/** Scripts have no types, so the name before the dot stands in: `first_tile` and `iter_tiles()[0]` are tiles. */
function memberOptions(lead: string): Completion[] {
  const owner = /(\w*)(\([^()]*\)|\[[^[\]]*\])*\.$/.exec(lead)?.[1]?.toLowerCase() ?? "";
  const all = KINDS.flatMap(({ members }) => Object.entries(members));
  const named = all.filter(([name]) => owner.includes(name));
  if (named.length > 0) return plain(named.flatMap(([, members]) => members));
  return plain([...all.flatMap(([, members]) => members), "append", "format"]);
}

/** `body` is the function up to the word that is being typed. */
function nameOptions(body: string): Completion[] {
  const { tokens } = outline(body);
  const used = tokens.filter(
    ({ text }, at) => /^[\p{L}_][\p{L}\p{N}_]*$/u.test(text) && tokens[at - 1]?.text !== ".",
  );
  return plain([...used.map(({ text }) => text), "self", ...BUILT_IN_FUNCTIONS, ...KEYWORDS]);
}

export function completionsAt(context: CompletionContext, desk: Desk): CompletionResult | null {
  const { state, pos, explicit } = context;
  const text = state.doc.toString();
  const { open, tokens, inProse } = outline(text.slice(0, pos));
  const script = open.find(({ inFunction }) => inFunction);
  const word = script ? NAME : KEY;
  const from = context.matchBefore(word)?.from ?? pos;
  const line = state.doc.lineAt(pos);
  const lead = text.slice(Math.max(line.from, from - 200), from);
  const afterDot = /\D\.$|[\p{L}_]\d+\.$/u.test(lead);
  if (inProse || /^[\d-]/.test(text.slice(from, pos)) || (from === pos && !explicit && !afterDot))
    return null;

  const offer = (options: Completion[]): CompletionResult => ({
    from,
    options,
    validFor: new RegExp(`^${word.source}$`, "u"),
  });
  if (script?.text === "(") return offer(plain(KINDS.flatMap(({ parameters }) => parameters)));
  if (script && afterDot) return offer(memberOptions(lead));
  if (script) {
    const start = tokens.findLast((token) => token.text === "func" && token.from < script.from);
    return offer(nameOptions(text.slice(start?.from, from)));
  }
  const around = keyPathAt(text, pos);
  if (around) return offer(keyOptions(around, desk, /^[\w-]*\s*:/.test(text.slice(pos, line.to))));
  return open.length > 0 ? offer(valueOptions(lead, text, desk)) : null;
}

export function completion(desk: () => Desk): Extension {
  return autocompletion({ icons: false, override: [(context) => completionsAt(context, desk())] });
}
