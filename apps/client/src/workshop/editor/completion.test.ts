import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { TEMPLATE } from "../kinds/index.ts";
import { completionsAt } from "./completion.ts";

/** What is offered at the `|`. */
function offers(marked, { others = [], explicit = true } = {}) {
  const text = marked.replace("|", "");
  const context = new CompletionContext(EditorState.create({ doc: text }), marked.indexOf("|"), explicit);
  return (
    completionsAt(context, { path: "this.skit", files: [...others, { path: "this.skit", text }] })?.options ??
    []
  );
}
const labels = (...question) => offers(...question).map(({ label }) => label);

test.each([
  ["a: { |", "game", "radius"],
  ["a: { game: { board: { ra|", "radius", "game"],
  ["a: { game: { card: { development: { mine: { |", "play-card", "knight"],
  ["a: { game: { card: { development: { knight: { |", "draw-card", "knight"],
  ["a: { game: { structure: { player-built: { road: { cost: { |", "ore", "cost"],
  ["a: { @extend: { |", "explicit-overwrite-only", "game"],
  ["a: { |", "words", "bonus"],
  ["a: { words: { letters: { Q: { |", "count", "bonus"],
  ["a: { words: { bonus: classic.words.|", "rack-size", "game"],
  ["a: { space: { |", "arenas", "hull"],
  ["a: { space: { ships: { mine: { |", "top-speed", "reload"],
  ["a: { space: { weapons: { mine: { |", "steering", "hull"],
  ["a: { space: { arenas: { mine: { obstacles: [{ radius: 4 }, { |", "spin", "sky"],
  ["a: { constructor: { |", "@extend", "name"],
  ["@import ./b as bee\na: { game: |", "bee", "points-to-win"],
  ["a: { game: { board: { radius: 1 + default.game.board.|", "radius", "default"],
  ["a: { f: func(|", "dice_value", "default"],
  ["a: { f: func(game) {\n game.input_manager.|", "prompt_tile_coordinates", "knights"],
  ["a: { f: func(board) {\n tile1.|", "chit_value", "knights"],
  ["a: { f: func(board) {\n board.find_robber().|", "outside_trigger_effect", "knights"],
  ["a: { f: func(board) {\n other.|", "knights", "while"],
  ["a: { e: func() { old = 1 }, f: func(board) {\n total = 1\n t|", "total", "old"],
])("%j offers %s and not %s", (text, wanted, unwanted) => {
  expect(labels(text)).toContain(wanted);
  expect(labels(text)).not.toContain(unwanted);
});

test.each([
  "a: { // ga|",
  'a: { name: "de|',
  "a: { count: 1|",
  "a: { count: 1.|",
  "a: {\n |",
  "@import ./d|",
])("typing %j opens no list", (text) => expect(labels(text, { explicit: false })).toEqual([]));

test("an imported file takes the keys of the place where it is used, even if imports go round", () => {
  const others = [
    { path: "main.skit", text: "@import ./cards/ as cards\na: { game: { card: { development: cards } } }" },
    { path: "cards/__value__.skit", text: "@import ../this as it\nc: { mine: { @extend: it, count: 2 } }" },
  ];
  expect(labels("@import ./main as main\nb: { x: main, |", { others })).toContain("play-card");
});

test("a key comes with its usual value and the standard game's comment on it", () => {
  expect(offers("a: { game: { board: { |").find(({ label }) => label === "radius")).toMatchObject({
    detail: "3",
    info: expect.stringMatching(/^Rings of land/),
    apply: "radius: ",
  });
});

test("a key that already has its colon gets no second one", () => {
  expect(offers("a: { ga|: {} }").find(({ label }) => label === "game").apply).toBeUndefined();
});

test("any piece of a design gives plain labels", () => {
  const { text } = TEMPLATE.files[0];
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(text.length), (from, to) => {
      for (const label of labels(`${text.slice(from, to)}|`)) expect(label).toMatch(/^@?[\w-]+$/);
    }),
  );
});
