import { type Compiled, type Structure, suggestion, type Tree } from "@wardroom/skit";
import { z } from "zod";

const MAX_LIST_LENGTH = 200;

/** Stops the reading of a design, with an error at the key that `path` leads to. */
export type Fail = (path: readonly PropertyKey[], reason: string) => never;

export function checkKeys(given: Structure, known: string[], path: readonly string[], fail: Fail): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const hint = suggestion(unknown, known) || ` The keys here are ${known.join(", ")}.`;
  fail([...path, unknown], `There is no key "${unknown}" here.${hint}`);
}

/** What a file has under its game's key, which must be its only one, and a `fail` whose paths start there. */
export function openDesign(compiled: Compiled, key: string): { given: Tree; fail: Fail } {
  const failAtTop: Fail = (path, reason) => {
    throw compiled.errorAt(path, reason);
  };
  const top = compiled.tree as Structure;
  checkKeys(top, [key], [], failAtTop);
  return { given: top[key] ?? null, fail: (path, reason) => failAtTop([key, ...path], reason) };
}

export function parseKeys<Keys>(shape: z.ZodType<Keys>, tree: unknown, fail: Fail): Keys {
  const { data, error } = shape.safeParse(tree);
  if (!error) return data;
  const [issue] = error.issues as [(typeof error.issues)[number]];
  const path = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  const subject =
    typeof path.at(-1) === "number" ? `Each value of "${String(path.at(-2))}"` : `"${String(path.at(-1))}"`;
  return fail(path, `${subject} ${issue.message}`);
}

// Each message continues a sentence that starts with the key.

export function whole(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}.`;
  return z.number(error).int(error).min(min, error).max(max, error);
}

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const list = words.map((word) => `"${word}"`).join(", ");
  return z.enum(words, {
    error: ({ input }) => `must be one of ${list}.${suggestion(String(input), words)}`,
  });
}

export function listOf<Item>(item: z.ZodType<Item>, min: number): z.ZodType<Item[]> {
  const error = `must be a list of ${min} to ${MAX_LIST_LENGTH} values, in square brackets.`;
  return z.array(item, error).min(min, error).max(MAX_LIST_LENGTH, error);
}

export function text(min: number, max: number): z.ZodString {
  const error = `must be ${min} to ${max} characters of text, in quotes.`;
  const plain = /^[^\p{Cc}\p{Co}]*$/u;
  return z
    .string(error)
    .trim()
    .min(min, error)
    .max(max, error)
    .regex(plain, "must be one line of plain text.");
}
