import fc from "fast-check";

/** `FUZZ_SEED=7 FUZZ_SCALE=20` makes a longer run with other values. */
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
let draws = 0;

export const scaled = (count) => count * SCALE;

export function draw(arbitrary, count) {
  return fc.sample(arbitrary, { seed: SEED * 100_003 + draws++, numRuns: count });
}

export function nested(depth, wrap = (inner) => [inner]) {
  return Array.from({ length: depth }).reduce(wrap, 0);
}

export const INHERITED = ["__proto__", "constructor", "prototype", "toString", "valueOf", "length", "then"];

export const oddText = fc.oneof(
  fc.constantFrom(...INHERITED),
  fc.constantFrom(
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "a\udc00",
    "\u202e",
    "%",
    "../..",
    "'",
    "*",
    "lobby",
    "-1",
    "1e999",
  ),
  fc.constantFrom("x".repeat(3000), "\u0301".repeat(1000), "\ufdfa".repeat(24)),
  fc.string({ unit: "binary" }),
);

const oddNumber = fc.constantFrom(
  -1,
  -0,
  0.5,
  255,
  2 ** 31,
  2 ** 32,
  2 ** 53 - 1,
  1 - 2 ** 53,
  2 ** 53,
  1e308,
  5e-324,
);

export const oddValue = fc.oneof(
  oddText,
  oddNumber,
  fc.integer({ min: -2, max: 20 }),
  fc.constantFrom(null, true, false, [], {}, [null], Array(1000).fill(0), nested(20), nested(500)),
  fc.constantFrom(
    nested(300, (inner) => ({ options: inner })),
    { toString: 1, valueOf: 1 },
    { length: 2 ** 32 },
    JSON.parse('{"__proto__": {"polluted": true}}'),
    { constructor: { prototype: { polluted: true } } },
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A valid value with one part replaced, dropped, or added. */
export function mutantOf(valid, odd = oddValue) {
  if (typeof valid === "string")
    return fc.oneof(
      odd,
      oddText,
      oddText.map((text) => valid + text),
    );
  if (typeof valid === "number") return fc.oneof(odd, oddNumber);
  if (typeof valid !== "object" || valid === null) return odd;
  const entries = Object.entries(valid);
  const rebuild = (all) => (Array.isArray(valid) ? all.map(([, value]) => value) : Object.fromEntries(all));
  return fc.oneof(
    odd,
    fc.tuple(fc.constantFrom(...INHERITED), odd).map((entry) => rebuild([...entries, entry])),
    fc.nat(entries.length).map((index) => rebuild(entries.toSpliced(index, 1))),
    ...entries.map(([key, value], index) => ({
      weight: 3,
      arbitrary: mutantOf(value, odd).map((mutant) => rebuild(entries.with(index, [key, mutant]))),
    })),
  );
}

/** Values of about the form that a JSON Schema describes, so that most get past parsing and reach the rules. */
export function shapedLike(schema) {
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return fc.oneof(...choices.map(shapedLike));
  if ("const" in schema || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, field]) => [key, shapedLike(field)]);
    return fc.record(Object.fromEntries(fields), {
      requiredKeys: schema.required ?? [],
      noNullPrototype: true,
    });
  }
  const word = fc.oneof(oddText, fc.constantFrom("A", "e", "?", "CAT", "wool", "ore", "road", "knight"));
  const number = fc.oneof(fc.nat(4), fc.nat(230), oddNumber);
  const forms = {
    object: () => fc.dictionary(word, shapedLike(schema.additionalProperties || {}), { maxKeys: 3 }),
    array: () => fc.array(shapedLike(schema.items ?? {}), { maxLength: 4 }),
    string: () => word,
    integer: () => number,
    number: () => number,
    boolean: fc.boolean,
  };
  return forms[schema.type]?.() ?? oddValue;
}
