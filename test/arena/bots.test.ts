import {
  BotGunner,
  botMatch,
  BotPilot,
  inArc,
  Match,
  playOut,
  seededRandom,
  SKILLS,
  TICK_HZ,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { describe, expect, test } from "vitest";
import {
  ARENAS,
  CORVETTE,
  duel,
  fireOnce,
  MACHINE_GUN,
  MISSILE,
  obstacle,
  runFor,
  runUntil,
  setupFor,
  SHIPS,
} from "../support/duel.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];

function seatPilot(match, seed, favoured) {
  const [ship] = match.ships;
  ship.pilot = new BotPilot(match, ship, SKILLS.normal, seededRandom(seed), favoured);
  return ship;
}

function seatGunner(match, ship, skill, seed = 1) {
  ship.turrets.upper.gunner = new BotGunner(match, ship, "upper", skill, seededRandom(seed));
  return ship.turrets.upper.tally;
}

describe("a bot pilot", () => {
  test.each(SHIPS)("goes round a wall to reach the enemy: $name", (spec) => {
    for (const seed of SEEDS) {
      const match = duel({
        apartM: 440,
        specs: [spec, CORVETTE],
        obstacles: [obstacle({ sizeM: [160, 160, 10] })],
      });
      const ship = seatPilot(match, seed);
      runUntil(match, () => ship.craft.body.position.z < -20, 30);
      expect(ship.tally.collisions).toBe(0);
    }
  });

  test.each(ARENAS)("strikes something less than once a minute: $name", (arena) => {
    const match = new Match(setupFor({ arena, specs: SHIPS, hull: 60_000 }));
    for (const ship of match.ships)
      ship.pilot = new BotPilot(match, ship, SKILLS.normal, seededRandom(ship.index));
    runFor(match, 120);
    expect(match.ships.reduce((sum, { tally }) => sum + tally.collisions, 0)).toBeLessThan(2 * SHIPS.length);
  });

  test.each(SHIPS)("fetches health for a damaged ship: $name", (spec) => {
    for (const seed of SEEDS) {
      const match = duel({ seed, specs: [spec, CORVETTE] });
      const ship = seatPilot(match, seed);
      ship.hull = 100;
      runUntil(match, () => ship.hull > 100, 90);
      expect(ship.tally.pickups).toBeGreaterThan(0);
    }
  });

  test.each(SHIPS.flatMap((spec) => ["upper", "lower"].map((mount) => [spec.key, mount, spec])))(
    "keeps the enemy in a person's arc: %s, %s turret",
    (_, mount, spec) => {
      const match = duel({ apartM: 440, specs: [spec, CORVETTE] });
      const { body } = seatPilot(match, 1, mount).craft;
      const enemy = match.ships[1];
      enemy.pilot = new BotPilot(match, enemy, SKILLS.normal, seededRandom(2));
      let bearingTicks = 0;
      for (let tick = 0; tick < 60 * TICK_HZ; tick++) {
        match.step();
        bearingTicks += inArc(body, spec, mount, enemy.craft.body.position.vsub(body.position).unit());
      }
      expect(bearingTicks / (60 * TICK_HZ)).toBeGreaterThan(0.8);
    },
  );
});

describe("a bot gunner", () => {
  function accuracyOf(skill) {
    const match = duel({ apartM: 150, hull: 60_000, weapons: [MACHINE_GUN] });
    const { position, velocity } = match.ships[1].craft.body;
    position.set(-100, 30, -75);
    velocity.set(40, 0, 0);
    const tally = seatGunner(match, match.ships[0], skill);
    runFor(match, 5);
    match.ships[0].turrets.upper.gunner = undefined;
    runFor(match, 2);
    return tally.hits / tally.shots;
  }

  test("leads a crossing target, and misses some by an unsteady hand", () => {
    expect(accuracyOf({ ...SKILLS.hard, wobble: 0 })).toBe(1);
    expect(accuracyOf({ ...SKILLS.hard, wobble: 0, lead: 0 })).toBe(0);
    expect(accuracyOf(SKILLS.hard)).toBeGreaterThan(accuracyOf(SKILLS.easy));
    expect(accuracyOf(SKILLS.hard)).toBeLessThan(0.8);
  });

  test("fires at the ship that its crew marked, though another is nearer", () => {
    const match = duel({ specs: [CORVETTE, CORVETTE, CORVETTE] });
    match.ships[2].craft.body.position.set(0, 100, 30);
    match.ships[0].marked = 2;
    seatGunner(match, match.ships[0], SKILLS.hard);
    runFor(match, 3);
    expect(match.ships.map(({ shield }) => shield < CORVETTE.shield)).toEqual([false, false, true]);
  });

  test("shoots down some of the missiles that chase its ship, and not all", () => {
    const downed = Array.from({ length: 20 }, (_, seed) => {
      const match = duel({ apartM: 400 });
      fireOnce(match, match.ships[0], MISSILE, new Vec3(0.1, 0.1, -1));
      const tally = seatGunner(match, match.ships[1], SKILLS.hard, seed);
      runFor(match, 4);
      return tally.missilesDowned;
    });
    expect(new Set(downed)).toEqual(new Set([0, 1]));
  });
});

test("hard beats easy, in every pairing of ships", () => {
  const pairings = SHIPS.flatMap((first) => SHIPS.map((second) => [first, second]));
  const winners = pairings.map((specs, seed) => {
    const setup = setupFor({ seed, specs, arena: ARENAS[seed % ARENAS.length], closeAfterSeconds: 150 });
    return playOut(botMatch(setup, ["hard", "easy"])).outcome.winner;
  });
  expect(winners).toEqual(pairings.map(() => 0));
});
