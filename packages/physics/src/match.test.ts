import { Vec3 } from "cannon-es";
import { expect, test } from "vitest";
import {
  bearingOf,
  botMatch,
  COUNTDOWN_MS,
  HANDS_OFF,
  LASER,
  MACHINE_GUN,
  Match,
  playOut,
  TICK_HZ,
  WEAPONS,
} from "./index.ts";

/** Two ships at rest, nose to nose and 60 m apart in the central clearing. */
function duel(setup = {}) {
  const match = new Match({ seed: 1, ships: 2, hull: 1000, closeAfterSeconds: 150, ...setup });
  match.ships[0].craft.body.position.set(0, 0, 30);
  match.ships[1].craft.body.position.set(0, 0, -30);
  return match;
}

function holdFire(ship, mount, direction, weapon = LASER) {
  const order = { ...bearingOf(direction, {}), fire: true, weapon: WEAPONS.indexOf(weapon) };
  ship.turrets[mount].gunner = { orders: (seenAtMs) => [{ ...order, seenAtMs }] };
}

function runTo(match, fightSeconds) {
  while (match.timeMs < COUNTDOWN_MS + fightSeconds * 1000) match.step();
}

const FORWARDS = new Vec3(0, 0, -1);

test("nobody flies or fires during the countdown", () => {
  const match = duel();
  const [ship] = match.ships;
  ship.pilot = { controls: () => ({ ...HANDS_OFF, thrust: 1 }) };
  holdFire(ship, "upper", FORWARDS);
  runTo(match, 0);
  expect([ship.craft.body.velocity.length(), ship.turrets.upper.shots]).toEqual([0, 0]);
  match.step();
  expect(ship.craft.body.velocity.length()).toBeGreaterThan(0);
  expect(ship.turrets.upper.shots).toBe(1);
});

test.each([LASER, MACHINE_GUN])("the last ship wins, and is credited with the damage: $name", (weapon) => {
  const match = duel({ hull: 50 });
  holdFire(match.ships[0], "lower", FORWARDS, weapon);
  expect(playOut(match).outcome).toMatchObject({ winner: 0, cause: "gunfire" });
  expect(match.ships[1].loss).toEqual({ cause: "gunfire", by: 0 });
  expect(match.ships[0].turrets.lower.damage).toBe(50);
});

test("two ships that destroy each other in one tick draw", () => {
  const match = duel({ hull: 50 });
  holdFire(match.ships[0], "upper", FORWARDS);
  holdFire(match.ships[1], "upper", FORWARDS.negate());
  expect(playOut(match).outcome).toMatchObject({ winner: undefined, cause: "gunfire" });
});

test.each([
  ["upper", [0, 1, 0], true],
  ["upper", [1, -0.2, 0], true],
  ["upper", [1, -0.23, 0], false],
  ["lower", [0, -1, 0], true],
  ["lower", [0, 0.2, 1], true],
  ["lower", [0, 0.23, 1], false],
  ["upper", [NaN, NaN, NaN], false],
])("the %s turret aimed at %j fires: %s", (mount, direction, fires) => {
  const match = duel();
  holdFire(match.ships[0], mount, new Vec3(...direction));
  runTo(match, 1);
  expect(match.ships[0].turrets[mount].shots > 0).toBe(fires);
});

test("a gun that is held down overheats, rests and fires again", () => {
  const match = duel();
  const turret = match.ships[0].turrets.upper;
  holdFire(match.ships[0], "upper", new Vec3(0, 1, 0), MACHINE_GUN);
  while (!turret.gun.overheated && match.tick < 60 * TICK_HZ) match.step();
  const { shots } = turret;
  for (let tick = 0; tick < TICK_HZ; tick++) match.step();
  expect(turret.shots).toBe(shots);
  for (let tick = 0; tick < TICK_HZ; tick++) match.step();
  expect(turret.shots).toBeGreaterThan(shots);
});

test("a collision harms both ships by its speed, and a nudge harms neither", () => {
  const damageAt = (speedMps) => {
    const match = duel();
    runTo(match, 0);
    match.ships[0].craft.body.position.set(0, 0, -20);
    match.ships[0].craft.body.velocity.set(0, 0, -speedMps);
    runTo(match, 1);
    return match.ships.map(({ hull }) => 1000 - hull);
  };
  expect([5, 26, 86].map(damageAt)).toEqual([
    [0, 0],
    [60, 60],
    [240, 240],
  ]);
});

test("striking the bound harms a ship", () => {
  const match = duel();
  runTo(match, 0);
  const { position, velocity } = match.ships[0].craft.body;
  position.set(0, 450, 0);
  velocity.set(0, 56, 0);
  runTo(match, 2);
  expect(match.ships[0].hull).toBe(850);
});

test.each([1, 1000, 60_000])(
  "the closing bound ends a match in which nobody acts, with a hull of %i",
  (hull) => {
    const { outcome } = playOut(new Match({ seed: 2, ships: 3, hull, closeAfterSeconds: 10 }));
    expect(outcome.cause).not.toBe("gunfire");
    expect(outcome.seconds).toBeLessThan(10 + 60 + 10);
  },
);

test("a match of bots repeats exactly from its seed", () => {
  const ending = (seed) => {
    const { ships, outcome } = playOut(botMatch(seed, ["normal", "hard", "easy"]));
    return [outcome, ships.map(({ hull, craft }) => [hull, craft.body.position.toArray()])];
  };
  expect(ending(5)).toEqual(ending(5));
  expect(ending(5)).not.toEqual(ending(6));
});
