import {
  type Compiled,
  compileSource,
  isStructure,
  type Source,
  type Structure,
  type Tree,
} from "@wardroom/skit";
import { z } from "zod";
import { checkKeys, type Fail, listOf, openDesign, parseKeys, text, whole } from "../design-values.ts";
import { once } from "../once.ts";
import { exampleSource } from "../examples.ts";
import { counted } from "../phrases.ts";
import type { DesignKind } from "../rules.ts";
import texts from "./designs/texts.generated.json" with { type: "json" };
import {
  BLANK,
  BOARD_SIZE,
  EMPTY,
  emptyBoard,
  isLetter,
  type Kit,
  type Letter,
  MAX_BLANKS,
  MAX_LETTERS,
  PREMIUMS,
  RACK_SIZE,
  squareNamed,
  tilesOn,
  wholeSet,
  widthOf,
} from "./kit.ts";
import type { WordsDesign, WordsOptions } from "./view.ts";

export const STANDARD_SOURCE: string = texts["classic.skit"];
const STANDARD: Source = [{ path: "classic.skit", text: STANDARD_SOURCE }];
const MAX_TILES = 500;

const rows = listOf(
  text(1, 100).transform((row) => row.replace(/\s/g, "")),
  1,
);
const wordsKeys = z.object({
  premiums: rows,
  start: text(1, 10).nullable(),
  tiles: rows.nullable(),
  rack: text(1, 50).nullable(),
  "rack-size": whole(RACK_SIZE.min, RACK_SIZE.max),
  bonus: whole(0, 999),
  blanks: whole(0, MAX_BLANKS),
});
const letterKeys = z.object({ count: whole(0, 99), value: whole(0, 99) });

function structureAt(tree: Tree | undefined, path: string[], fail: Fail): Structure {
  return isStructure(tree) ? tree : fail(path, `"${path.at(-1) ?? "words"}" needs its keys, in braces.`);
}

function readLetters(given: Structure, standard: Structure, fail: Fail): Letter[] {
  const letters = new Map(Object.entries(standard));
  for (const [key, entry] of Object.entries(given)) {
    const [letter, path] = [key.toUpperCase(), ["letters", key]];
    if (!isLetter(letter))
      fail(path, `"${key}" cannot be a tile: a tile is one letter, with an upper and a lower case.`);
    const written = structureAt(entry, path, fail);
    checkKeys(written, ["count", "value"], path, fail);
    const keys = { count: 1, value: 1, ...(letters.get(letter) as Structure | undefined), ...written };
    letters.set(
      letter,
      parseKeys(letterKeys, keys, (inner, reason) => fail([...path, ...inner], reason)),
    );
  }
  const kept = [...letters]
    .map(([letter, keys]) => ({ letter, ...letterKeys.parse(keys) }))
    .filter(({ count }) => count > 0);
  return kept.length > MAX_LETTERS
    ? fail(["letters"], `A game may have at most ${MAX_LETTERS} different letters.`)
    : kept;
}

function checkPremiums(premiums: string[], fail: Fail): void {
  const width = widthOf({ premiums });
  const { min, max } = BOARD_SIZE;
  if ([width, premiums.length].some((side) => side < min || side > max))
    fail(
      ["premiums"],
      `A board has ${min} to ${max} squares a side, and this one is ${width} by ${premiums.length}.`,
    );
  premiums.forEach((row, index) => {
    const stray = [...row].find((mark) => !(mark in PREMIUMS));
    if (stray) fail(["premiums", index], `"${stray}" is no square. Use ${Object.keys(PREMIUMS).join(" ")}.`);
    if (row.length !== width)
      fail(["premiums", index], `This row has ${counted(row.length, "square")}, and the first has ${width}.`);
  });
}

/** What is left of a bag. */
function take(bag: string, tiles: string, key: string, fail: Fail): string {
  return [...tiles].reduce((left, tile) => {
    if (left.includes(tile)) return left.replace(tile, "");
    return fail(
      [key],
      tile === BLANK ? "The bag has too few blanks for this." : `The bag has too few "${tile}" for this.`,
    );
  }, bag);
}

function readWords(compiled: Compiled, standard: Structure): WordsDesign {
  const { given: tree, fail } = openDesign(compiled, "words");
  const given = structureAt(tree, [], fail);
  checkKeys(given, Object.keys(standard), [], fail);
  const {
    premiums,
    start: named,
    tiles,
    "rack-size": rackSize,
    bonus,
    blanks,
    ...keys
  } = parseKeys(wordsKeys, { ...standard, ...given }, fail);
  checkPremiums(premiums, fail);
  const width = widthOf({ premiums });
  const centre = Math.floor(premiums.length / 2) * width + Math.floor(width / 2);
  const start =
    named === null
      ? centre
      : (squareNamed({ premiums }, named) ??
        fail(["start"], `The board has no square "${named}". Name one such as "C3".`));
  const letters = readLetters(
    structureAt(given.letters ?? {}, ["letters"], fail),
    standard.letters as Structure,
    fail,
  );
  const kit: Kit = { premiums, start, letters, blanks, rackSize, bonus };
  if (letters.length === 0 || wholeSet(kit).length > MAX_TILES)
    fail(["letters"], `A game needs a letter, and may have at most ${MAX_TILES} tiles.`);

  const board = tiles ?? emptyBoard(kit);
  if (board.length !== premiums.length)
    fail(["tiles"], `There must be ${premiums.length} rows, as the premiums have.`);
  board.forEach((row, index) => {
    const stray = [...row].find(
      (mark) => mark !== EMPTY && !letters.some(({ letter }) => letter === mark.toUpperCase()),
    );
    if (stray)
      fail(["tiles", index], `"${stray}" is none of this game's letters. An empty square is "${EMPTY}".`);
    if (row.length !== width)
      fail(["tiles", index], `This row has ${counted(row.length, "square")}, and the board's have ${width}.`);
  });
  const bag = take(wholeSet(kit), tilesOn(board), "tiles", fail);
  if (bag.length < rackSize)
    fail(
      ["letters"],
      `The bag has ${counted(bag.length, "tile")}, which is too few for a rack of ${rackSize}.`,
    );
  const rack = keys.rack?.replace(/\s/g, "").toUpperCase() ?? null;
  if (rack && rack.length > rackSize)
    fail(["rack"], `A rack holds ${rackSize} tiles, and this has ${rack.length}.`);
  take(bag, rack ?? "", "rack", fail);
  return { kit, board, rack };
}

const standardTree = once(() => compileSource(STANDARD, {}).tree as { words: Structure });

export const designs: DesignKind<WordsDesign> = {
  key: "words",
  builtIns: () => ({ classic: standardTree() }),
  read: (compiled) => readWords(compiled, standardTree().words),
  seatsOf: () => 2,
  obstacle({ kit, board }, seats, options) {
    const racks = (options as Partial<WordsOptions> | undefined)?.mode === "game" ? seats : 1;
    const tiles = wholeSet(kit).length - tilesOn(board).length;
    return tiles < racks * kit.rackSize
      ? `The bag has ${tiles} tiles, which is too few for ${racks} racks.`
      : undefined;
  },
  examples: [
    { id: "pocket", title: "Pocket", about: "A quick game of Words, on a small board with half the tiles." },
    { id: "last-word", title: "Last Word", about: "A Words puzzle, with fixed tiles and a set rack." },
  ].map((example) => ({ ...example, source: exampleSource(texts, example.id) })),
};

export const standardDesign = once(() => designs.read(compileSource(STANDARD, {})));

export function standardKit(): Kit {
  return standardDesign().kit;
}
