import {
  ARENA_DIALS,
  type Dials,
  OBSTACLE_DIALS,
  PLAIN_OBSTACLE,
  rangeOf,
  SHIP_DIALS,
  type Sort,
  SORTS,
  STANDARD_SOURCE,
  standardOf,
  WEAPON_DIALS,
} from "@wardroom/games/arena";
import type { Catalogue } from "@wardroom/physics";
import type { Structure } from "@wardroom/skit";
import { Cover } from "../../arena/designer/cover.tsx";
import { copyOf, keyFor, SORT_NAMES } from "../../arena/designer/items.ts";
import { print } from "../../arena/designer/space-text.ts";
import { fetched } from "../../shell/later.tsx";
import type { Key, Kind, Template } from "./kind.ts";

const DIALS: Record<Sort, Dials> = {
  ships: SHIP_DIALS,
  weapons: { ...WEAPON_DIALS.missile, ...WEAPON_DIALS.pulse, ...WEAPON_DIALS.bolt },
  arenas: ARENA_DIALS,
};

const FIRST_OBSTACLES: Structure[] = [
  { at: [0, 0, 0], radius: 40, look: "ice" },
  { at: [120, 0, 0], size: [12, 70, 70], copies: 3, spin: 8 },
];

function keysOf(usual: Structure, dials: Dials): Key[] {
  return Object.entries(usual).map(([name, value]) => {
    const dial = dials[name];
    return { name, value, help: dial && `${dial.label}: ${rangeOf(dial)}.` };
  });
}

function keysAt([first, item, ...inside]: readonly string[]): Key[] {
  if (first === undefined) return keysOf(Object.fromEntries(SORTS.map((sort) => [sort, {}])), {});
  const sort = SORTS.find((each) => each === first);
  if (!sort || item === undefined) return [];
  if (inside.join() === "obstacles")
    return keysOf({ radius: 30, size: [80, 40, 20], ...PLAIN_OBSTACLE }, OBSTACLE_DIALS);
  const usual = Object.values(standardOf(sort)).reduceRight((all, each) => ({ ...all, ...each }));
  return inside.length === 0 ? keysOf(usual, DIALS[sort]) : [];
}

function template(sort: Sort, standard: string, pitch: string, changes: Structure = {}): Template {
  const name = SORT_NAMES[sort].toLowerCase();
  const title = `My ${name}`;
  const key = keyFor({}, sort, title);
  const space = { [sort]: { [key]: { ...copyOf(sort, standard, title), ...changes } } };
  const text = `// Use the designer, or write here.\n${key}: ${print({ space }, "", key)}\n`;
  return {
    name,
    title: SORT_NAMES[sort],
    pitch,
    draft: { title, about: "", files: [{ path: "main.skit", text }] },
  };
}

export const arena: Kind<Catalogue> = {
  game: "arena",
  key: "space",
  templates: [
    template("ships", "corvette", "Choose its weight, its engines and where its turrets reach."),
    template("weapons", "machine-gun", "Tune a gun, a beam, a pulse or a missile."),
    template("arenas", "belt", "Place obstacles, and set them moving.", {
      rocks: 12,
      obstacles: FIRST_OBSTACLES,
    }),
  ],
  roomOptions: (id) => ({ designs: [id] }),
  trial: {
    pitch:
      "The first crew has your ships and weapons, the others have standard ones, and all fight in your arenas.",
    sides: "Ships",
    turns: "seconds",
    wins: "Wins by crew (the 1st has your ships and weapons)",
  },
  standard: STANDARD_SOURCE,
  keysAt,
  members: {},
  parameters: [],
  // It brings three.js, which no other design needs.
  Designer: fetched(async () => (await import("../../arena/designer/designer.tsx")).Designer),
  Cover,
};
