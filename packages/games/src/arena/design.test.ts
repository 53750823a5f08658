import { SkitError } from "@wardroom/skit";
import { expect, test } from "vitest";
import { EXAMPLES, readSource } from "../designs.ts";
import {
  ARENA_DIALS,
  inspect,
  OBSTACLE_DIALS,
  SHIP_DIALS,
  standardCatalogue,
  WEAPON_DIALS,
} from "./index.ts";

const textOf = (space) => `mine: { space: { ${space} } }`;
const read = (space) => readSource([{ path: "mine.skit", text: textOf(space) }]).design;
const ship = (keys) => `ships: { a: { ${keys} } }`;
const weapon = (keys) => `weapons: { a: { ${keys} } }`;
const arena = (keys) => `arenas: { a: { ${keys} } }`;
const obstacles = (...list) =>
  arena(`rocks: 0, obstacles: [${list.map((keys) => `{ ${keys} }`).join(", ")}]`);

/** The reason, and the text from the place that it is given at. */
function refusalOf(space) {
  try {
    read(space);
    return undefined;
  } catch (error) {
    if (!(error instanceof SkitError)) throw error;
    return { reason: error.problem.reason, at: textOf(space).slice(error.problem.column - 1) };
  }
}

const standard = (sort, key) => standardCatalogue()[sort].find((item) => item.key === key);

test("a design's units become the simulation's", () => {
  const { ships, weapons, arenas } = read(
    [
      ship("mass: 1000, engine: 32.5, brakes: 20, pitch: 90, upper-lean: -45"),
      weapon('kind: "bolt", reload: 0.5, range: 300, speed: 600'),
      obstacles('size: [3, 4, 5], turn: [0, 90, 0], axis: "z", spin: -45, period: 2.5'),
    ].join(),
  );
  expect(ships).toMatchObject([
    { engineN: 32_500, topSpin: { pitch: Math.PI / 2 }, arcs: { upper: { leanRad: -Math.PI / 4 } } },
  ]);
  expect(weapons).toMatchObject([{ reloadTicks: 15, lifeMs: 500 }]);
  expect(arenas[0].obstacles).toMatchObject([
    { shape: "box", turnRad: [0, Math.PI / 2, 0], axis: [0, 0, 1], spinRadPerS: -Math.PI / 4, slideMs: 2500 },
  ]);
});

test("what is left out comes from the standard one that is replaced, or else from the most alike", () => {
  const own = { key: "a", name: "a", about: "" };
  expect(read(ship('look: "gunship"')).ships).toEqual([{ ...standard("ships", "gunship"), ...own }]);
  expect(read(weapon('kind: "missile"')).weapons).toEqual([{ ...standard("weapons", "missile"), ...own }]);
  expect(read('arenas: { mill: { sky: "#112233" } }').arenas).toEqual([
    { ...standard("arenas", "mill"), sky: "#112233" },
  ]);
  expect(read('weapons: { laser: { kind: "pulse" } }').weapons[0].burstM).toBeGreaterThan(0);
});

const dialsIn = (where, dials, write) =>
  Object.entries(dials).map(([key, dial]) => ({ where, key, dial, write }));
const DIALS = [
  ...dialsIn("a ship", SHIP_DIALS, (key, value) => ship(`${key}: ${value}`)),
  ...dialsIn("an arena", ARENA_DIALS, (key, value) => arena(`${key}: ${value}`)),
  ...Object.entries(WEAPON_DIALS).flatMap(([kind, dials]) =>
    dialsIn(`a ${kind}`, dials, (key, value) => weapon(`kind: "${kind}", ${key}: ${value}`)),
  ),
  ...dialsIn("an obstacle", OBSTACLE_DIALS, (key, value) => {
    const written = ["at", "size", "turn", "pivot", "slide"].includes(key) ? `[5, ${value}, 5]` : value;
    return obstacles(`${["radius", "size"].includes(key) ? "" : "radius: 5, "}${key}: ${written}`);
  }),
];

test.each(DIALS)(
  "$key of $where is refused just beyond its limits, and not at them",
  ({ key, dial, write }) => {
    const range = `from ${dial.min} to ${dial.max}`;
    for (const value of [
      dial.min - 0.01,
      dial.max + 0.01,
      '"many"',
      ...(dial.whole ? [dial.min + 0.5] : []),
    ]) {
      const { reason, at } = refusalOf(write(key, value));
      expect(reason).toMatch(new RegExp(`"${key}" must be .*${range}`));
      expect(at.startsWith(`${key}: `) || at.startsWith(`${value}, 5]`), at).toBe(true);
    }
    for (const value of [dial.min, dial.max])
      expect(refusalOf(write(key, value))?.reason ?? "").not.toContain(range);
  },
);

test.each([
  ["", /needs a ship, a weapon or an arena/, "space"],
  ["ship: {}", /Did you mean "ships"/, "ship:"],
  ["ships: { a: 3 }", /needs its keys/, "a: 3"],
  ["ships: { a: {}, b: {}, c: {}, d: {}, e: {} }", /at most 4 ships/, "ships"],
  [`ships: { ${"a".repeat(25)}: {} }`, /A key is 1 to 24/, "aaa"],
  [ship("top-sped: 50"), /Did you mean "top-speed"/, "top-sped"],
  [ship('look: "gunshp"'), /Did you mean "gunship"/, "look"],
  [ship('name: " "'), /1 to 24 characters/, "name"],
  [ship('about: "two\\nlines"'), /one line/, "about"],
  [ship("mass: 400, brakes: 20, engine: 29"), /400 kg, the engine must give 5 to 28 kN, not 29/, "engine"],
  [ship("mass: 3000, engine: 50, brakes: 23"), /brakes must give 24 to 150 kN/, "brakes"],
  [weapon('kind: "beam", speed: 400'), /no key "speed"/, "speed"],
  [weapon('kind: "torpedo"'), /must be one of "bolt"/, "kind"],
  [arena('sky: "url(x)"'), /must be a colour/, "sky"],
  [arena("smallest-rock: 30, largest-rock: 20"), /larger than the largest/, "smallest-rock"],
  [arena("obstacles: [4]"), /needs its keys/, "4]"],
  [obstacles('look: "ice"'), /Give one of the two/, "{ look"],
  [obstacles("radius: 5, size: [5, 5, 5]"), /Give one of the two/, "{ radius"],
  [obstacles("size: [5, 5]"), /three numbers/, "size"],
  [obstacles("radius: 5", "at: [400, 400, 0], radius: 5"), /outside the arena/, "{ at"],
  [obstacles("radius: 5", "at: [100, 0, 0], radius: 5, spin: 30"), /55 m\/s\. Above 40/, "{ at"],
  [obstacles("slide: [0, 100, 0], period: 10, radius: 5"), /63 m\/s\. Above 40/, "{ slide"],
  [obstacles("at: [0, 0, 190], radius: 11"), /within 20 m of \[0, 0, 220\]/, "{ at"],
  [obstacles("at: [156, 0, 156], radius: 5, spin: 1"), /where a ship starts/, "{ at"],
  [obstacles("at: [156, 0, 156], radius: 5, copies: 8"), /where a ship starts/, "{ at"],
  [obstacles(...Array(61).fill("radius: 5")), /at most 60 obstacles/, "obstacles"],
  [obstacles(...Array(6).fill("radius: 5, copies: 24"), "copies: 7, radius: 5"), /at most 150/, "{ copies"],
  [obstacles("radius: 5, copies: 24, spin: 1", "copies: 17, radius: 5, spin: 1"), /At most 40/, "{ copies"],
])("refusal %#: it gives its reason at its place", (space, reason, place) => {
  const refusal = refusalOf(space);
  expect(refusal.reason).toMatch(reason);
  expect(refusal.at.slice(0, place.length)).toBe(place);
});

test("a designer is still given an arena whose obstacles are misplaced, with each fault", () => {
  const misplaced = [{ at: [0, 0, 220], radius: 5 }, { radius: 5 }, { at: [400, 400, 0], radius: 5 }];
  const { item, faults } = inspect("arenas", "a", { obstacles: misplaced });
  expect(item.obstacles).toHaveLength(3);
  expect(faults.map(({ path }) => path.join("."))).toEqual(["obstacles.0", "obstacles.2"]);
  expect(inspect("ships", "a", { hull: 0 })).toMatchObject({ item: undefined, faults: [{ path: ["hull"] }] });
});

test("the examples are a ship, a weapon and an arena", () => {
  const sizes = EXAMPLES.filter(({ game }) => game === "arena").map(({ source }) =>
    Object.values(readSource(source).design).map(({ length }) => length),
  );
  expect(sizes).toEqual([
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ]);
});
