import { expect, test } from "vitest";
import { asInteger, asString, ScriptFault, thingType } from "../index.ts";
import { compiled, complaint, printed, printedBy } from "../test-design.ts";

class Pause extends Error {}

const PURSE = thingType({
  noun: "a purse",
  show: ({ owner }) => `${owner}'s purse`,
  identity: ({ owner }) => owner,
  fields: {
    owner: { get: ({ owner }) => owner },
    coins: { get: ({ coins }) => coins, set: (purse, value) => (purse.coins = asInteger(value)) },
  },
  methods: {
    pay: {
      parameters: ["to", "amount?"],
      call(purse, to, amount) {
        if (amount > purse.coins) throw new ScriptFault("There is not enough in it.");
        PURSE.subjectOf(to).coins += amount ?? 1;
        purse.coins -= amount ?? 1;
      },
    },
    copy: { parameters: [], call: (purse) => PURSE.of({ ...purse }) },
    count: { parameters: [], steps: 30_000, call: () => 0 },
    hook: { parameters: [], call: () => printedBy(compiled("f: func() { x = range(9000) }").tree) },
    ask: {
      parameters: [],
      call() {
        throw new Pause();
      },
    },
  },
  item: (purse, key) => asString(key).length,
});
const STONE = thingType({ noun: "a stone" });

const things = () => ({
  a: PURSE.of({ owner: "Ann", coins: 5 }),
  b: PURSE.of({ owner: "Bo", coins: 0 }),
  stone: STONE.of({ owner: "Ann" }),
});

test.each([
  ["a.coins += 2\na.coins, b.coins = 1, a.coins\nprint [a.coins, b.coins]", "[1, 7]"],
  ["print a.pay(b)\npay = a.pay\npay(amount = 2.0, to = b)\nprint b.coins", "None 3"],
  [
    "print [a == a.copy(), a == b, a == stone, stone == stone, b in [a, b.copy()]]",
    "[True, False, False, True, True]",
  ],
  ["print '{} and {}'.format(a, stone)", "Ann's purse and a stone"],
  ["if a { print a['ore'] }", "3"],
])("%j prints %j", (body, expected) => {
  expect(printed(body, things()).join(" ")).toBe(expected);
});

test.each([
  ["a.coin", `2:3: A purse has no member "coin". Did you mean "coins"?`],
  ["a.owner = 'Cy'", `2:3: The "owner" of a purse cannot be changed.`],
  ["a.pay = 1", "cannot be changed"],
  ["a.coins = 'many'", "2:3: Expected a whole number, but got a string."],
  ["a['ore'] = 1", "Only a list's items can be changed, and this is a purse."],
  ["stone[0]", "A stone has no items."],
  ["a.pay(stone)", "2:3: Expected a purse, but got a stone."],
  ["a.pay()", `"pay" needs a value for "to".`],
  ["\n  a.pay(b, 9)", "3:5: There is not enough in it."],
  ["for i := 0 to 4 { a.count() }", "steps"],
  ["for i := 0 to 20 { a.hook() }", "steps"],
])("%j fails", (body, expected) => {
  expect(complaint(() => printed(body, things()))).toContain(expected);
});

test.each(["__proto__", "constructor", "toString", "subject", "noun", "member"])(
  "%s is no member",
  (name) => {
    expect(complaint(() => printed(`a.${name}`, things()))).toContain(`has no member "${name}"`);
    expect(complaint(() => printed(`a.${name} = 1`, things()))).toContain(`has no member "${name}"`);
  },
);

test("what a game throws to stop a script passes through, and the next run has its full limits", () => {
  const body = "a.count()\na.count()\nfunc f(n) { if n { f(n - 1) } else { a.ask() } }\nf(100)";
  for (let i = 0; i < 3; i++) expect(() => printed(body, things())).toThrow(Pause);
});

test("a type lists its members", () => {
  expect(PURSE.members).toEqual(["owner", "coins", "pay", "copy", "count", "hook", "ask"]);
});
