import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { run } from "../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "wardroom-"));
afterAll(() => rmSync(folder, { recursive: true }));

function replay(name, content) {
  writeFileSync(join(folder, name), content);
  return run(["words", "replay", join(folder, name), "--json"]);
}

const GAME =
  "#player1 renée Renée Léger\r\n#player2 bo Bo\r\n>renée: ACDGOST 8H CAT +10 10\r\n>bo: AEOSTXY 8H ...S +7 7\r\n";

test.each([
  ["UTF-8", Buffer.from(GAME)],
  ["Latin-1", Buffer.from(GAME, "latin1")],
])("a record in %s gives its totals, and the line of a wrong score", async (name, bytes) => {
  const { code, stdout } = await replay(name, bytes);
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    {
      players: [
        { name: "Renée Léger", score: 10 },
        { name: "Bo", score: 7 },
      ],
      plays: 2,
      mismatches: [{ line: 4, recorded: 7, computed: 6 }],
    },
  ]);
});

test.each([
  ["letter.txt", "Dear Bo,", "This is no GCG game"],
  ["huge.gcg", "#note ".repeat(200_000), "1024 kB at most"],
])("%s is refused with the cause", async (name, content, reason) => {
  expect(await replay(name, content)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});
