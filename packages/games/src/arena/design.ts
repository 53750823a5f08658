import type { Catalogue } from "@wardroom/physics";
import { type Compiled, compileSource, type Structure } from "@wardroom/skit";
import { checkKeys, type Fail, once, openDesign } from "../design-values.ts";
import type { DesignReader } from "../rules.ts";
import { readArena } from "./arena.ts";
import texts from "./designs/texts.generated.json" with { type: "json" };
import { SPACE_LIMITS } from "./dials.ts";
import { structureOf, within } from "./keys.ts";
import { readShip } from "./ship.ts";
import { readWeapon } from "./weapon.ts";

export const STANDARD_SOURCE: string = texts["fleet.skit"];

export type Sort = keyof Catalogue;
const SORTS: readonly Sort[] = ["ships", "weapons", "arenas"];

const KEY = new RegExp(`^[\\p{L}\\p{N}_-]{1,${SPACE_LIMITS.nameLength}}$`, "u");

const compiledFleet = once(() => compileSource([{ path: "fleet.skit", text: STANDARD_SOURCE }], {}));

function standardOf(sort: Sort): Record<string, Structure> {
  return (compiledFleet().tree as { space: Record<Sort, Record<string, Structure>> }).space[sort];
}

/** What an item takes the keys that it leaves out from: the standard one that it replaces, or else the most alike. */
export function fallbackOf(sort: Sort, key: string, given: Structure): Structure {
  const standard = standardOf(sort);
  const replaced = Object.hasOwn(standard, key) ? standard[key] : undefined;
  if (replaced && (given.kind ?? replaced.kind) === replaced.kind) return replaced;
  const all = Object.values(standard);
  const alike = all.find(({ look, kind }) => (look ?? kind) === (given.look ?? given.kind)) ?? all[0];
  return { ...alike, name: key, about: "" };
}

function readSpace(compiled: Compiled): Catalogue {
  const { given: tree, fail } = openDesign(compiled, "space");
  const space = structureOf(tree, '"space"', fail);
  checkKeys(space, [...SORTS], [], fail);

  function readAll<Item>(
    sort: Sort,
    read: (key: string, given: Structure, fallback: Structure, fail: Fail) => Item,
  ): Item[] {
    const items = Object.entries(structureOf(space[sort] ?? {}, `"${sort}"`, within(fail, sort)));
    if (items.length > SPACE_LIMITS.ofEachSort)
      fail([sort], `A design has at most ${SPACE_LIMITS.ofEachSort} ${sort}.`);
    return items.map(([key, item]) => {
      if (!KEY.test(key))
        fail([sort, key], `A key is 1 to ${SPACE_LIMITS.nameLength} letters, digits and dashes.`);
      const given = structureOf(item, `"${key}"`, within(fail, sort, key));
      return read(key, given, fallbackOf(sort, key, given), within(fail, sort, key));
    });
  }

  const catalogue = {
    ships: readAll("ships", readShip),
    weapons: readAll("weapons", readWeapon),
    arenas: readAll("arenas", readArena),
  };
  if (SORTS.every((sort) => catalogue[sort].length === 0))
    fail([], "A design needs a ship, a weapon or an arena.");
  return catalogue;
}

export const designs: DesignReader<Catalogue> = {
  key: "space",
  builtIns: () => ({ fleet: compiledFleet().tree }),
  read: readSpace,
  examples: [],
};

export const standardCatalogue = once(() => readSpace(compiledFleet()));

/** The practice range, and the ship that its targets are. */
export const practiceCatalogue = once(() =>
  readSpace(compileSource([{ path: "practice.skit", text: texts["practice.skit"] }], {})),
);
