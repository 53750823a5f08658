import { readFileSync } from "node:fs";
import { builtIns, readSource } from "@wardroom/games/designs";
import { SCRIPT_MEMBERS } from "@wardroom/games/pioneers";
import { gameNamed } from "@wardroom/rooms";
import { isStructure } from "@wardroom/skit";
import { expect, test } from "vitest";
import { embeddedDesigns } from "../../scripts/embed-designs.ts";

const page = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

test.each(["designs.md", "skit-tutorial.md"])(
  "bots finish every design in %s, with no script error",
  (name) => {
    const examples = [...page(name).matchAll(/```skit\n(.*?)```/gs)];
    expect(examples).toHaveLength(4);
    for (const [, text] of examples) {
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

test("the built-in designs are embedded as they stand: if not, run `npm run generate:designs`", () => {
  for (const { file, json } of embeddedDesigns()) expect(readFileSync(file, "utf8")).toBe(json);
});
