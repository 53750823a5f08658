import fc from "fast-check";
import { expect, test } from "vitest";
import { pick, randomFrom } from "../../random.ts";
import { designOf, TestTable } from "../test-table.ts";
import { GcgError, readGcg } from "./read.ts";
import { writeGcg } from "./write.ts";

const GAME = `#player1 zoë Zoë of Ys
#player2 bo
#title A friendly
>zoë: ACDGOST 8H CAT +10 10
#note A quiet start,
and a safe one.
>bo: ?AEOSTX J8 .AXe +26 26
>bo: ?AEOSTX -- -26 0
>zoë: DGOSUUV -UUV +0 10
>bo: ?AEOSTX 8H CATS +6 6
>bo: (challenge) +5 11
>zoë: -4 +0 10
>bo: - +0 11
>zoë: (QI) +22 32
>bo: QI (time) -10 1
`;

test("every kind of event is read", () => {
  const { names, title, scores, entries, notes, holdings, boards, mismatches } = readGcg(GAME);
  expect({ names, title, scores, mismatches }).toEqual({
    names: ["Zoë of Ys", "bo"],
    title: "A friendly",
    scores: [32, 1],
    mismatches: [],
  });
  expect(entries.map(({ kind }) => kind).join(" ")).toBe(
    "play play withdrawal exchange play challengeBonus exchange pass out timePenalty",
  );
  expect([notes[0], holdings[3], entries[6].count]).toEqual([
    "A quiet start,\nand a safe one.",
    { rack: "DGOSUUV", exchanged: "UUV" },
    4,
  ]);
  expect([boards[1][10], boards[2], boards.at(-1)[7]]).toEqual([
    ".........e.....",
    boards[0],
    ".......CATS....",
  ]);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR alone", (text) => text.replaceAll("\n", "\r")],
  ["a BOM and no last newline", (text) => `\uFEFF${text.trimEnd()}`],
  ["tabs, runs of spaces and no-break spaces", (text) => text.replaceAll(" ", " \t\u00A0")],
  ["decomposed accents", (text) => text.replace(">zoë", ">zoe\u0308")],
  ["lower-case squares and racks", (text) => text.replace("ACDGOST 8H", "acdgost 8h").replace("J8", "j8")],
  ["tiles on the board spelled out", (text) => text.replace(".AXe", "TAXe")],
  ["cross-words after the total", (text) => text.replace("+6 6", "+6 6  AT, TO")],
  ["a withdrawal written as +0", (text) => text.replace("-- -26", "-- +0")],
])("a file with %s reads as a clean one", (_, save) => {
  expect(readGcg(save(GAME))).toEqual(readGcg(GAME));
});

test.each([
  ["one play's score", (text) => text.replace("+6 6", "+7 6"), [{ line: 10, recorded: 7, computed: 6 }]],
  [
    "a score with its own total",
    (text) => text.replace("CAT +10 10", "CAT +12 12"),
    [{ line: 4, recorded: 12, computed: 10 }],
  ],
  [
    "a score that is carried on",
    (text) => text.replace("+6 6", "+7 7").replaceAll(" 11\n", " 12\n").replace("-10 1", "-10 2"),
    [{ line: 10, recorded: 7, computed: 6 }],
  ],
  [
    "the tiles at the end",
    (text) => text.replace("+22 32", "+20 30"),
    [{ line: 14, recorded: 20, computed: 22 }],
  ],
  ["a total", (text) => text.replace("+22 32", "+22 42"), [{ line: 14, recorded: 42, computed: 32 }]],
])("a mistake in %s is reported once, with its line", (_, spoil, mismatches) => {
  expect(readGcg(spoil(GAME)).mismatches).toEqual(mismatches);
});

test.each([
  [" \n", "The file is empty."],
  ["Dear diary,\ntoday I played.", "This is no GCG game"],
  [GAME + GAME, "Line 16: A second game begins here."],
  [`${GAME}>al: - +0 0`, 'Line 16: "al" is neither of the players'],
  [GAME.replace("+10 10", "ten"), "Line 4: This is no event."],
  [GAME.replace("8H CAT ", "8Q CAT "), "Line 4: 8Q is not on the board."],
  [GAME.replace("8H CAT ", "8N CAT "), "Line 4: CAT runs off the board"],
  [GAME.replace("8H CAT ", "8H C.T "), "Line 4: C.T passes through I8, which is empty."],
  [GAME.replace("8H CAT ", "8H CÄT "), 'Line 4: There is no tile "Ä".'],
  [GAME.replace(".AXe", "WAXe"), "Line 7: WAXe has W at J8, where the board has T."],
  [GAME.replace("J8 .AXe", "A1 AXe"), "Line 7: AXe cannot be played at A1."],
  [">a: -- -5 0", "Line 1: This player has no play to withdraw."],
  ["#wardroom-design {}", "Line 1: The board and tiles"],
])("a file that is no game gets its cause: %#", (text, reason) => {
  expect(() => readGcg(text)).toThrow(reason);
});

test("any damage gives a game or a message, never a crash", () => {
  const edit = fc.tuple(
    fc.nat(GAME.length),
    fc.nat(6),
    fc.string({ unit: fc.constantFrom(..."#>:-+(). \n0A8h?é"), maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const text = edits.reduce(
        (each, [at, cut, added]) => each.slice(0, at) + added + each.slice(at + cut),
        GAME,
      );
      try {
        expect(readGcg(text).scores.every(Number.isInteger)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(GcgError);
      }
    }),
    { numRuns: 500 },
  );
});

test("our own games read back the same, on any design and under any names", () => {
  const small = designOf(
    `premiums: ["T....q", "..d...", "..D...", "......", "Q....t"], rack-size: 3, letters: { ${[..."BFHIJKLMNPQRUVWYZE"].map((letter) => `${letter}: { count: 0 }`)}, A: { count: 2 }, O: { count: 1 }, T: { count: 2 }, D: { count: 1 }, G: { count: 0 }, S: { count: 1 } }`,
  );
  const name = fc.constantFrom("Bot", "李 雷", "a: b", "#x", ">y z");
  const options = fc.record({
    challenges: fc.constantFrom("points", "turn"),
    ending: fc.constantFrom("classic", "tournament"),
  });
  const kinds = new Set();
  fc.assert(
    fc.property(
      fc.nat(),
      fc.tuple(name, name),
      options,
      fc.constantFrom(undefined, small),
      (seed, names, chosen, design) => {
        const table = new TestTable({ ...chosen, design, racks: ["CAT", "OX?"] });
        const random = randomFrom(seed);
        table.play(0, design ? "3B" : "8G", pick(["CAT", "TAC"], random));
        for (let [seat] = table.asked; seat !== undefined; [seat] = table.asked) {
          const view = { seat, shared: table.shared, own: table.own(seat) };
          table.act(
            seat,
            view.own.legal.challenge && random() < 0.3
              ? { type: "challenge" }
              : table.rules.bot("random", view, random),
          );
        }
        const { entries, holdings, board } = table.shared;
        for (const { kind } of entries) kinds.add(kind);
        const read = readGcg(writeGcg({ names, entries, holdings }, table.rules.box(0)));
        // GCG has no word for a lost turn.
        const same = entries.map((entry) => (entry.kind === "lostTurn" ? { ...entry, kind: "pass" } : entry));
        expect(read).toMatchObject({
          names,
          entries: same,
          holdings,
          scores: table.scores,
          mismatches: [],
          kit: table.kit,
        });
        expect(read.boards.at(-1)).toEqual(board);
      },
    ),
    { numRuns: 60 },
  );
  expect(kinds.size).toBe(8);
});
