import { builtIns } from "@wardroom/games/designs";
import { BOARD_SIZE, emptyBoard, isLetter, type Letter, PREMIUMS, widthOf } from "@wardroom/games/words";
import { compileSource, SkitError, type Source } from "@wardroom/skit";
import { z } from "zod";

/** A design as the designer holds it. It can be drawn, but need not be playable: the bag may lack its tiles. */
export interface Sketch {
  premiums: string[];
  tiles: string[];
  /** Such as "H8". `null` is the centre. */
  start: string | null;
  rack: string;
  rackSize: number;
  bonus: number;
  blanks: number;
  /** In alphabetical order, with those whose count is 0. */
  letters: Letter[];
}

const packed = z.string().transform((text) => text.replace(/\s/g, ""));
const rows = z.array(packed.pipe(z.string().min(BOARD_SIZE.min).max(BOARD_SIZE.max)));
const letterKeys = z.object({ count: z.int(), value: z.int() }).partial();
const wordsKeys = z.object({
  premiums: rows.min(BOARD_SIZE.min).max(BOARD_SIZE.max),
  tiles: rows.nullable(),
  start: z.string().nullable(),
  rack: packed.nullable(),
  "rack-size": z.int(),
  bonus: z.int(),
  blanks: z.int(),
  letters: z.record(z.string(), letterKeys),
});
type WordsKeys = z.infer<typeof wordsKeys>;

export function inOrder(letters: Iterable<Letter>): Letter[] {
  return [...letters].sort(
    (a, b) => a.letter.localeCompare(b.letter, "en") || (a.letter < b.letter ? -1 : 1),
  );
}

const wholeDesign = z.object({ words: wordsKeys });
const partDesign = z.object({ words: wordsKeys.partial() });

function overStandard(given: Partial<WordsKeys>): Sketch {
  const standard = wholeDesign.parse(builtIns().classic).words;
  const { premiums, tiles, start, rack, "rack-size": rackSize, bonus, blanks } = { ...standard, ...given };
  const letters = new Map<string, Letter>();
  for (const [key, keys] of [standard.letters, given.letters ?? {}].flatMap((each) => Object.entries(each))) {
    const letter = key.toUpperCase();
    letters.set(letter, { letter, count: 1, value: 1, ...letters.get(letter), ...keys });
  }
  return {
    premiums,
    tiles: tiles ?? emptyBoard({ premiums }),
    start: start?.trim().toUpperCase() ?? null,
    rack: rack?.toUpperCase() ?? "",
    ...{ rackSize, bonus, blanks, letters: inOrder(letters.values()) },
  };
}

export function standardSketch(): Sketch {
  return overStandard({});
}

function canBeDrawn({ premiums, tiles, letters }: Sketch): boolean {
  return (
    tiles.length === premiums.length &&
    [...premiums, ...tiles].every(({ length }) => length === widthOf({ premiums })) &&
    [...premiums.join("")].every((mark) => mark in PREMIUMS) &&
    letters.every(({ letter }) => isLetter(letter))
  );
}

/** There is none while the code has a mistake that the designer cannot show, such as a ragged row. */
export function readSketch(files: Source): Sketch | undefined {
  try {
    const { data } = partDesign.safeParse(compileSource(files, builtIns()).tree);
    const sketch = data && overStandard(data.words);
    return sketch && canBeDrawn(sketch) ? sketch : undefined;
  } catch (error) {
    if (error instanceof SkitError) return undefined;
    throw error;
  }
}
