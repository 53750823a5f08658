import { readFileSync } from "node:fs";
import { ARENA_DIALS, OBSTACLE_DIALS, SHIP_DIALS, WEAPON_DIALS } from "@wardroom/games/arena";
import { builtIns, readSource } from "@wardroom/games/designs";
import { SCRIPT_MEMBERS } from "@wardroom/games/pioneers";
import { gameNamed } from "@wardroom/rooms";
import { isStructure } from "@wardroom/skit";
import { expect, test } from "vitest";
import { embeddedDesigns } from "../../scripts/embed-designs.ts";

const page = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
const examplesIn = (text) => [...text.matchAll(/```skit\n(.*?)```/gs)].map(([, example]) => example);
const ARENA_HEADING = "## Ships, weapons and arenas";
const [, arenaPart] = page("designs.md").split(ARENA_HEADING);

test.each(["designs.md", "skit-tutorial.md"])(
  "bots finish every design in %s, with no script error",
  (name) => {
    const examples = examplesIn(page(name).split(ARENA_HEADING)[0]);
    expect(examples).toHaveLength(4);
    for (const text of examples) {
      const { design } = readSource([{ path: name, text }]);
      for (const seed of [1, 2, 3]) {
        const played = gameNamed("pioneers").simulate(seed, ["random", "random", "easy"], design);
        expect(played, text).toMatchObject({ finished: true, faults: [] });
      }
    }
  },
);

test("the reference names every key and every member", () => {
  const keysIn = (tree) =>
    isStructure(tree)
      ? Object.entries("default" in tree ? tree.default : tree).flatMap(([key, value]) => [
          key,
          ...(key === "extra-cards" ? [] : keysIn(value)),
        ])
      : [];
  const names = [...keysIn(builtIns().default), ...Object.values(SCRIPT_MEMBERS).flat()];
  const documented = page("designs.md")
    .replace(/```.*?```/gs, "")
    .match(/`[^`]+`/g)
    .flatMap((code) => code.match(/[\w-]+/g));
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name) => !documented.includes(name))).toEqual([]);
});

test("bots finish a match with the reference's ship, weapon and arena", () => {
  const { design } = readSource([{ path: "designs.md", text: examplesIn(arenaPart)[0] }]);
  expect(gameNamed("arena").simulate(1, ["normal", "normal"], design).finished).toBe(true);
});

test.each([
  ["A ship", [SHIP_DIALS]],
  ["A weapon", Object.values(WEAPON_DIALS)],
  ["An arena", [ARENA_DIALS]],
  ["An obstacle", [OBSTACLE_DIALS]],
])("%s has each limit in the reference, with its unit", (heading, dials) => {
  const section = arenaPart.split("### ").find((each) => each.startsWith(heading));
  const rows = section.split("\n").map((line) => line.split("|"));
  for (const [key, { min, max, unit }] of dials.flatMap(Object.entries))
    expect(rows.find(([, keys]) => keys?.includes(`\`${key}\``))?.[2], key).toContain(
      `${min} to ${max} ${unit}`,
    );
});

test("the built-in designs are embedded as they stand: if not, run `npm run generate:designs`", () => {
  for (const { file, json } of embeddedDesigns()) expect(readFileSync(file, "utf8")).toBe(json);
});
