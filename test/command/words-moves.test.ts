import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import wordListPath from "word-list";
import { positions } from "../../packages/games/src/words/engine/fixtures/positions.ts";
import { run } from "../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "wardroom-"));
afterAll(() => rmSync(folder, { recursive: true }));
const EMPTY_ROWS = Array(15).fill(".".repeat(15));
let files = 0;

function saved(text) {
  const file = join(folder, `${files++}.txt`);
  writeFileSync(file, text);
  return file;
}

const moves = (board, rack, ...flags) =>
  run(["words", "moves", "--board", saved(board), "--rack", rack, ...flags]);

test("a position saved on Windows gets exactly its known plays from the unchanged list", async () => {
  const { board, rack, best, movesSha256 } = positions.find(({ id }) => id === "mid-b1-05");
  const text = `\uFEFF${board.join(" \r\n")}\r\n\r\n`;
  const { stdout } = await moves(text, rack.toLowerCase(), "--word-list", wordListPath, "--json");
  const plays = JSON.parse(stdout);
  const lines = plays.map(({ placed, score }) => `${placed} ${score}\n`).sort();
  expect(createHash("sha256").update(lines.join("")).digest("hex")).toBe(movesSha256);
  expect(plays[0]).toEqual(best);
});

test("without flags it prints a table, from the default list", async () => {
  const { stdout } = await moves(EMPTY_ROWS.join("\n"), "PAWN");
  expect(stdout).toMatch(/^Score +At +Word +Placed\n/);
  expect(stdout).toContain("   18  8H   PAWN  H8=P,I8=A,J8=W,K8=N\n");
});

test.each([
  [EMPTY_ROWS.slice(1), "CAT", "A board has 15 rows, and this has 14."],
  [EMPTY_ROWS.with(2, "...."), "CAT", "Line 3 has 4 squares"],
  [EMPTY_ROWS.with(2, "..?............"), "CAT", 'Line 3 has "?" at C3.'],
  [EMPTY_ROWS, "CA7", "“7” is not a tile."],
  [EMPTY_ROWS, "CATALOGUE", "A rack has 1 to 7 tiles, and this has 9."],
])("a wrong board or rack is refused by its cause (%#)", async (rows, rack, cause) => {
  expect(await moves(rows.join("\n"), rack)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
