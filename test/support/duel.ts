import { standardCatalogue } from "@wardroom/games/arena";
import { armed, bearingOf, COUNTDOWN_MS, Match, toughened } from "@wardroom/physics";
import { Vec3 } from "cannon-es";

export const { ships: SHIPS, weapons: WEAPONS, arenas: ARENAS } = standardCatalogue();
export const [CORVETTE, INTERCEPTOR, GUNSHIP] = SHIPS;
export const [MACHINE_GUN, LASER, PULSE, MISSILE] = WEAPONS;

/** Ship 0 faces this way. */
export const FORWARDS = new Vec3(0, 0, -1);

const NOWHERE = [0, 0, 0];

/** A ball if it has a `radiusM`, and otherwise a box. It stands still unless told. */
export function obstacle(given) {
  return {
    ...{ shape: given.radiusM ? "ball" : "box", look: "metal", at: NOWHERE, turnRad: NOWHERE, copies: 1 },
    ...{ pivot: NOWHERE, axis: [0, 1, 0], spinRadPerS: 0, slide: NOWHERE, slideMs: 1000, ...given },
  };
}

export function openSpace(obstacles = []) {
  return { ...ARENAS[0], rocks: { ...ARENAS[0].rocks, count: 0 }, obstacles };
}

/** Every turret carries every weapon. */
export function setupFor({ specs = [CORVETTE, CORVETTE], hull = 1000, obstacles, ...rest } = {}) {
  const weapons = rest.weapons ?? WEAPONS;
  const ships = specs.map((spec) => armed({ ...toughened(spec, hull), weaponSlots: 4 }, weapons));
  return {
    seed: 1,
    arena: openSpace(obstacles),
    weapons,
    ships,
    closeAfterSeconds: 3600,
    practice: false,
    ...rest,
  };
}

/** Two ships at rest, nose to nose across the centre, as the countdown ends. */
export function duel({ apartM = 60, ...terms } = {}) {
  const setup = setupFor(terms);
  setup.ships[0].at = [0, 0, apartM / 2];
  setup.ships[1].at = [0, 0, -apartM / 2];
  const match = new Match(setup);
  while (match.timeMs < COUNTDOWN_MS) match.step();
  return match;
}

/** `direction` is a vector, or a function that gives one for each tick. With none, the trigger is let go. */
export function holdFire(ship, mount, direction, weapon = LASER) {
  ship.turrets[mount].gunner = {
    orders(seenAtMs) {
      const way = typeof direction === "function" ? direction() : direction;
      const bearing = bearingOf(way ?? FORWARDS, {});
      return [{ ...bearing, fire: way !== undefined, weapon: WEAPONS.indexOf(weapon), seenAtMs }];
    },
  };
}

export function runFor(match, seconds) {
  const untilMs = match.timeMs + seconds * 1000;
  while (match.timeMs < untilMs) match.step();
}

/** Returns the seconds that it took. */
export function runUntil(match, condition, mostSeconds = 60) {
  const fromMs = match.timeMs;
  while (!condition()) {
    if (match.timeMs > fromMs + mostSeconds * 1000)
      throw new Error(`Not within ${mostSeconds} s: ${condition}`);
    match.step();
  }
  return (match.timeMs - fromMs) / 1000;
}

/** Holds the trigger until one shot has left. */
export function fireOnce(match, ship, weapon, direction = FORWARDS) {
  const { tally } = ship.turrets.upper;
  const { shots } = tally;
  holdFire(ship, "upper", direction, weapon);
  const seconds = runUntil(match, () => tally.shots > shots);
  holdFire(ship, "upper", undefined, weapon);
  return seconds;
}
