import type { Mount } from "./crew.ts";
import { clamp } from "./numbers.ts";
import type { Catalogue, Named, ShipSetup, ShipSpec, Weapon } from "./specs.ts";

export const STANDARD_HULL = 1000;
export const STANDARD_CLOSE_AFTER_SECONDS = 150;

/** So that a crew who choose nothing have a missile on every ship, and one of everything on most. */
const USUAL_ORDER: Record<Mount, readonly Weapon["kind"][]> = {
  upper: ["bolt", "missile", "beam", "pulse"],
  lower: ["bolt", "beam", "pulse", "missile"],
};

function merged<Item extends Named>(lists: readonly Item[][]): Item[] {
  return [...new Map(lists.flat().map((item) => [item.key, item])).values()];
}

/** A later item replaces an earlier one with its key, in its place. */
export function mergeCatalogues(catalogues: readonly Catalogue[]): Catalogue {
  return {
    ships: merged(catalogues.map(({ ships }) => ships)),
    weapons: merged(catalogues.map(({ weapons }) => weapons)),
    arenas: merged(catalogues.map(({ arenas }) => arenas)),
  };
}

/** The weapons that a gunner asked for, by key, and then the usual ones until the turret's slots are full. */
export function loadoutOf(
  weapons: readonly Weapon[],
  { weaponSlots }: ShipSpec,
  mount: Mount,
  wanted: readonly string[] = [],
): number[] {
  const asked = wanted.map((key) => weapons.findIndex((weapon) => weapon.key === key));
  const usual = USUAL_ORDER[mount].map((kind) => weapons.findIndex((weapon) => weapon.kind === kind));
  const rank = (place: number): number => (asked.includes(place) ? -1 : place);
  return [...new Set([...asked, ...usual, ...weapons.keys()])]
    .filter((place) => place >= 0)
    .slice(0, weaponSlots)
    .sort((a, b) => rank(a) - rank(b));
}

export function armed(
  spec: ShipSpec,
  weapons: readonly Weapon[],
  wanted: Partial<Record<Mount, readonly string[]>> = {},
): ShipSetup {
  const upper = loadoutOf(weapons, spec, "upper", wanted.upper);
  return { spec, loadouts: { upper, lower: loadoutOf(weapons, spec, "lower", wanted.lower) } };
}

/** A ship for a room whose standard hull is `hull`. Its shield keeps in proportion. */
export function toughened(spec: ShipSpec, hull: number): ShipSpec {
  const scale = hull / STANDARD_HULL;
  return {
    ...spec,
    hull: clamp(Math.round(spec.hull * scale), 1, Infinity),
    shield: Math.round(spec.shield * scale),
    shieldPerSecond: spec.shieldPerSecond * scale,
  };
}
