import type { Catalogue } from "@wardroom/physics";
import { type Compiled, compileSource, type Structure } from "@wardroom/skit";
import { checkKeys, type Fail, openDesign } from "../design-values.ts";
import { once } from "../once.ts";
import { exampleSource } from "../examples.ts";
import type { DesignReader } from "../rules.ts";
import { readArena } from "./arena.ts";
import texts from "./designs/texts.generated.json" with { type: "json" };
import { SPACE_LIMITS } from "./dials.ts";
import { type Entry, type Objection, structureOf, within } from "./keys.ts";
import { readShip } from "./ship.ts";
import { readWeapon } from "./weapon.ts";

export const STANDARD_SOURCE: string = texts["fleet.skit"];

export type Sort = keyof Catalogue;
export type Items = { [Of in Sort]: Catalogue[Of][number] };
export const SORTS: readonly Sort[] = ["ships", "weapons", "arenas"];

const READERS: { [Of in Sort]: (entry: Entry, fail: Fail, object: Objection) => Items[Of] } = {
  ships: readShip,
  weapons: readWeapon,
  arenas: readArena,
};

const KEY = new RegExp(`^[\\p{L}\\p{N}_-]{1,${SPACE_LIMITS.nameLength}}$`, "u");

const compiledFleet = once(() => compileSource([{ path: "fleet.skit", text: STANDARD_SOURCE }], {}));

export function standardOf(sort: Sort): Record<string, Structure> {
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

export function readItem<Of extends Sort>(
  sort: Of,
  key: string,
  given: Structure,
  fail: Fail,
  object: Objection = fail,
): Items[Of] {
  return READERS[sort]({ key, given, fallback: fallbackOf(sort, key, given) }, fail, object);
}

function readSpace(compiled: Compiled): Catalogue {
  const { given: tree, fail } = openDesign(compiled, "space");
  const space = structureOf(tree, '"space"', fail);
  checkKeys(space, [...SORTS], [], fail);

  function readAll<Of extends Sort>(sort: Of): Items[Of][] {
    const items = Object.entries(structureOf(space[sort] ?? {}, `"${sort}"`, within(fail, sort)));
    if (items.length > SPACE_LIMITS.ofEachSort)
      fail([sort], `A design has at most ${SPACE_LIMITS.ofEachSort} ${sort}.`);
    return items.map(([key, item]) => {
      if (!KEY.test(key))
        fail([sort, key], `A key is 1 to ${SPACE_LIMITS.nameLength} letters, digits and dashes.`);
      const failHere = within(fail, sort, key);
      return readItem(sort, key, structureOf(item, `"${key}"`, failHere), failHere);
    });
  }

  const catalogue = {
    ships: readAll("ships"),
    weapons: readAll("weapons"),
    arenas: readAll("arenas"),
  };
  if (SORTS.every((sort) => catalogue[sort].length === 0))
    fail([], "A design needs a ship, a weapon or an arena.");
  return catalogue;
}

export const designs: DesignReader<Catalogue> = {
  key: "space",
  builtIns: () => ({ fleet: compiledFleet().tree }),
  read: readSpace,
  examples: [
    { id: "wasp", title: "Wasp", about: "A ship for the arena that runs away, and fights over its tail." },
    {
      id: "railgun",
      title: "Railgun",
      about: "A weapon for the arena: a short charge, and one heavy slug.",
    },
    { id: "orrery", title: "Orrery", about: "An arena of circling planets and comets, in a cage of rings." },
  ].map((example) => ({ ...example, source: exampleSource(texts, example.id) })),
};

export const standardCatalogue = once(() => readSpace(compiledFleet()));

/** The practice range, and the ship that its targets are. */
export const practiceCatalogue = once(() =>
  readSpace(compileSource([{ path: "practice.skit", text: texts["practice.skit"] }], {})),
);
