import { expect, test } from "vitest";
import { run } from "../support/command.ts";

async function simulate(games, seed, bots) {
  const { stdout } = await run([
    "simulate",
    "arena",
    "--games",
    games,
    "--seed",
    seed,
    "--bots",
    bots,
    "--json",
  ]);
  return JSON.parse(stdout);
}

test.each(["normal,normal", "normal,normal,normal,normal"])(
  "every match of %s ends, and four in five by gunfire within three minutes",
  async (bots) => {
    const { games, finished, gunfireWithinThreeMinutes } = await simulate("20", "1", bots);
    expect([games, finished]).toEqual([20, 20]);
    expect(gunfireWithinThreeMinutes).toBeGreaterThanOrEqual(16);
  },
);

test("a seed repeats, and each bot is reported in the order given", async () => {
  const [first, again, other] = await Promise.all(
    ["7", "7", "8"].map((seed) => simulate("4", seed, "random,hard")),
  );
  expect(again).toEqual({ ...first, cpuSeconds: expect.any(Number) });
  expect(other.actions).not.toBe(first.actions);
  expect(first.seats).toMatchObject([
    { bot: "random", wins: 0 },
    { bot: "hard", wins: 4 },
  ]);
});

test.each([
  [["chess"], /no such game. Choose from: arena, pioneers, sequence, words/],
  [["arena", "--bots", "normal"], /needs 2 to 4 bots, not 1/],
  [["arena", "--bots", "normal,expert"], /random, easy, normal, hard/],
  [["arena", "--games", "1.5"], /whole number/],
])("simulate %j is refused in one line", async (args, reason) => {
  const { code, stdout, stderr } = await run(["simulate", ...args]);
  expect([code, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringMatching(reason)]]);
});

test("at Sequence, hard beats random in 95% of two-player standard games", async () => {
  const { stdout } = await run(["simulate", "sequence", "--games", "200", "--bots", "random,hard", "--json"]);
  const { finished, seats } = JSON.parse(stdout);
  expect(finished).toBe(200);
  expect(seats[1].wins).toBeGreaterThanOrEqual(190);
});

test("Words is played with the default word list", async () => {
  const { stdout } = await run(["simulate", "words", "--games", "2", "--bots", "random,normal", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ finished: 2, seats: [{ wins: 0 }, { wins: 2 }] });
});
