import { lexiconOf, listPlays } from "@wardroom/games/words";
import { expect, onTestFinished, test } from "vitest";
import { call, signIn } from "../support/api.ts";
import { mortalServer } from "../support/command.ts";
import { playMoves, startedTable, viewOf } from "../support/table.ts";
import { defaultGraph } from "../support/words.ts";

test("a kill gives a speed round no time back from before its last answer", async () => {
  const { url, kill, revive, stop } = await mortalServer();
  onTestFinished(stop);
  const request = { game: "words", options: { mode: "speed" } };
  const { id, guests, rooms } = await startedTable((name) => signIn(url, name), [0, 1], request);
  await playMoves(rooms, 1);
  const before = viewOf(rooms[0]);
  await kill();
  await revive();

  const woken = await Promise.all(guests.map((user) => user.join(id)));
  expect([viewOf(woken[0]), woken[1].state.asks.get("1").dueAtMs]).toEqual([before, 60_000]);
  const { timeMs } = woken[0].state;
  await playMoves(woken, 1);
  const [first] = viewOf(woken[0]).shared.rounds[0].answers;
  expect(first.ms).toBeGreaterThan(0);
  expect(timeMs).toBeGreaterThanOrEqual(first.ms);
});

test("a puzzle outlasts a kill, and needs no sign-in where guests are off", async () => {
  const { url, kill, revive, stop } = await mortalServer({ flags: ["--guests", "off"] });
  onTestFinished(stop);
  const { body: puzzle } = await call(url, "GET", "/api/puzzles/today");
  await kill();
  await revive();

  const path = `/api/puzzles/${puzzle.id}`;
  expect((await call(url, "GET", path)).body).toEqual(puzzle);
  const [{ tiles, score }] = listPlays(puzzle.kit, lexiconOf(defaultGraph()), puzzle.board, puzzle.rack);
  expect((await call(url, "POST", `${path}/attempts`, { body: { tiles } })).body.play.score).toBe(score);
  expect((await call(url, "GET", `${path}/scores`)).body).toEqual({ count: 0, best: [] });
});
