import type { Setup } from "@wardroom/games";
import { practiceCatalogue, standardCatalogue } from "@wardroom/games/arena";
import {
  type Catalogue,
  LEVELS,
  MAX_SHIPS,
  mergeCatalogues,
  MIN_SHIPS,
  nth,
  SEATS_PER_SHIP,
  STANDARD_CLOSE_AFTER_SECONDS,
  STANDARD_HULL,
} from "@wardroom/physics";
import { z } from "zod";
import type { SetupRequest } from "../hosted-room.ts";
import { ANY_ARENA, type ArenaOptions, MAX_ROOM_DESIGNS } from "../protocol/arena-messages.ts";
import type { Unrated } from "../protocol/records.ts";
import { parse, Refusal } from "../refusal.ts";
import { copyDesign, type Designs } from "../table/design.ts";

const WHOLE_SHIPS = "An arena has 6, 9 or 12 seats: three for each ship.";

const arenaSeats = z
  .int(WHOLE_SHIPS)
  .min(MIN_SHIPS * SEATS_PER_SHIP, WHOLE_SHIPS)
  .max(MAX_SHIPS * SEATS_PER_SHIP, WHOLE_SHIPS)
  .multipleOf(SEATS_PER_SHIP, WHOLE_SHIPS)
  .default(MIN_SHIPS * SEATS_PER_SHIP);

const practiceSeats = z
  .literal(SEATS_PER_SHIP, "The practice range has 3 seats, on one ship.")
  .default(SEATS_PER_SHIP);

const arenaOptions = z
  .strictObject({
    hull: z.int().min(1).max(60_000).default(STANDARD_HULL),
    closeAfterSeconds: z.int().min(0).max(3600).default(STANDARD_CLOSE_AFTER_SECONDS),
    fillWithBots: z.boolean().default(true),
    level: z.enum(LEVELS).default("normal"),
    startWhenCrewed: z.boolean().default(false),
    arena: z.string("An arena is named by its key.").optional(),
    designs: z
      .array(z.string("A design is named by its id."))
      .max(MAX_ROOM_DESIGNS, `A room takes at most ${MAX_ROOM_DESIGNS} designs.`)
      .default([]),
    practice: z.boolean().default(false),
    seed: z.uint32().optional(),
  })
  .prefault({});

/** A room's own copies, by id, which nothing that their authors do later can change. */
export type Copies = [id: string, Catalogue][];

export interface ArenaSetup extends Setup<ArenaOptions> {
  copies: Copies;
}

export function catalogueOf(copies: Copies, practice: boolean): Catalogue {
  const range = { ships: [], weapons: [], arenas: practice ? practiceCatalogue().arenas : [] };
  return mergeCatalogues([standardCatalogue(), range, ...copies.map(([, catalogue]) => catalogue)]);
}

/** Unless it is named, the arena is the one that the room was most likely made for. */
function usualArena(copies: Copies, practice: boolean): string {
  const standard = practice ? practiceCatalogue() : standardCatalogue();
  return nth([...copies.flatMap(([, { arenas }]) => arenas), ...standard.arenas], 0).key;
}

/** What the designs add, for the first crew to start with. A changed standard weapon is in use already. */
export function noveltiesIn(copies: Copies): { model: string; weapons: string[] } {
  const standard = standardCatalogue().weapons.map(({ key }) => key);
  const { ships, weapons } = mergeCatalogues(copies.map(([, catalogue]) => catalogue));
  return {
    model: ships[0]?.key ?? "",
    weapons: weapons.map(({ key }) => key).filter((key) => !standard.includes(key)),
  };
}

/** Every default filled in. `copies` are those of the designs that the options name. */
export function parseArenaSetup(asked: SetupRequest, copies: Copies): ArenaSetup {
  const { arena: named, ...options } = parse(arenaOptions, asked.options ?? {});
  const arena = named ?? usualArena(copies, options.practice);
  const keys = catalogueOf(copies, options.practice).arenas.map(({ key }) => key);
  if (arena !== ANY_ARENA && !keys.includes(arena))
    throw new Refusal("invalid", `This room has no such arena. It has: ${keys.join(", ")}.`);
  const seats = parse(options.practice ? practiceSeats : arenaSeats, asked.seats);
  return { seats, options: { ...options, arena }, copies };
}

/** Why no match with these options can be rated. When the bound closes is the arena's clock, and is free. */
export function flawIn({ designs, practice, hull, seed }: ArenaOptions): Unrated | null {
  if (practice) return "solo";
  if (designs.length > 0) return "design";
  // Whoever knows the seed knows where the pickups will be.
  return hull === STANDARD_HULL && seed === undefined ? null : "options";
}

/** Copies the designs that the options name, unless the room has them already. */
export async function chooseArenaSetup(
  asked: SetupRequest,
  designs: Designs,
  standing: Copies = [],
): Promise<ArenaSetup> {
  const copies: Copies = [];
  for (const id of new Set(parse(arenaOptions, asked.options ?? {}).designs)) {
    const known = new Map(standing).get(id);
    copies.push([id, known ?? (JSON.parse((await copyDesign(designs, id, "arena")).json) as Catalogue)]);
  }
  return parseArenaSetup(asked, copies);
}
