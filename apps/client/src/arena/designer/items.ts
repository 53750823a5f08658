import {
  ARENA_DIALS,
  type Dials,
  fallbackOf,
  SHIP_DIALS,
  type Sort,
  SPACE_LIMITS,
  standardOf,
  WEAPON_DIALS,
  WEAPON_KINDS,
} from "@wardroom/games/arena";
import type { Weapon } from "@wardroom/physics";
import type { Structure, Tree } from "@wardroom/skit";
import type { Edit, Item, Patch, Sketch } from "./sketch.ts";

export const SORT_NAMES: Record<Sort, string> = { ships: "Ship", weapons: "Weapon", arenas: "Arena" };

export function textOf(tree: Tree | undefined): string {
  return typeof tree === "string" ? tree : "";
}

export function dialsOf({ sort, values }: Item): Dials {
  if (sort === "ships") return SHIP_DIALS;
  if (sort === "arenas") return ARENA_DIALS;
  return WEAPON_DIALS[WEAPON_KINDS.find((kind) => kind === values.kind) ?? "bolt"];
}

/** A key that is like the name, and replaces nothing. An item that is meant to replace a standard one keeps its own. */
export function keyFor(sketch: Sketch, sort: Sort, name: string, own?: string): string {
  const standard = Object.keys(standardOf(sort));
  if (own && standard.includes(own)) return own;
  const words = name.toLowerCase().match(/\p{L}[\p{L}\d]*|(?<=\p{L}.*)\d+/gu) ?? [own ?? sort];
  const stem = [...words.join("-")].slice(0, SPACE_LIMITS.nameLength - 3).join("");
  const taken = [...standard, ...Object.keys(sketch[sort] ?? {})].filter((key) => key !== own);
  let key = stem;
  for (let count = 2; taken.includes(key); count++) key = `${stem}-${count}`;
  return key;
}

/** Every key is written out, so that the code shows all that can be changed. */
export function copyOf(sort: Sort, standard: string, name: string): Structure {
  return { ...standardOf(sort)[standard], name, about: "" };
}

export function addition(sketch: Sketch, sort: Sort, standard: string): Edit {
  const name = `My ${textOf(standardOf(sort)[standard]?.name).replace(/^The /, "").toLowerCase()}`;
  return { path: [sort, keyFor(sketch, sort, name)], value: copyOf(sort, standard, name) };
}

/** A weapon keeps the numbers that suit its new kind, and takes the others from the standard one of that kind. */
export function asKind(weapon: Item, kind: Weapon["kind"]): Patch {
  const standard = fallbackOf("weapons", "", { kind });
  const dials: Dials = WEAPON_DIALS[kind];
  const dropped = Object.keys(dialsOf(weapon)).map((key): [string, undefined] => [key, undefined]);
  const kept = Object.entries(dials).map(([key, { min, max }]): [string, Tree | undefined] => {
    const value = weapon.values[key];
    return [key, typeof value === "number" && value >= min && value <= max ? value : standard[key]];
  });
  return { ...Object.fromEntries(dropped), kind, ...Object.fromEntries(kept) };
}
