import { botMatch, COUNTDOWN_MS, HANDS_OFF, Match, MOUNTS, playOut } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { expect, test } from "vitest";
import {
  ARENAS,
  CORVETTE,
  duel,
  FORWARDS,
  GUNSHIP,
  holdFire,
  INTERCEPTOR,
  LASER,
  MACHINE_GUN,
  runFor,
  runUntil,
  setupFor,
  SHIPS,
  WEAPONS,
} from "../support/duel.ts";

test("nobody flies or fires during the countdown", () => {
  const match = new Match(setupFor());
  const [ship] = match.ships;
  ship.pilot = { controls: () => ({ ...HANDS_OFF, thrust: 1 }) };
  holdFire(ship, "upper", FORWARDS);
  runFor(match, COUNTDOWN_MS / 1000);
  expect([ship.craft.body.velocity.length(), ship.turrets.upper.tally.shots]).toEqual([0, 0]);
  match.step();
  expect(ship.craft.body.velocity.length()).toBeGreaterThan(0);
  expect(ship.turrets.upper.tally.shots).toBe(1);
});

test.each([LASER, MACHINE_GUN])("the last ship wins, and its gunner has the credit: $name", (weapon) => {
  const match = duel({ specs: [CORVETTE, { ...CORVETTE, hull: 50, shield: 70 }] });
  holdFire(match.ships[0], "lower", FORWARDS, weapon);
  expect(playOut(match).outcome).toMatchObject({ winner: 0, cause: "gunfire" });
  expect(match.ships[1].loss).toMatchObject({ by: 0, mount: "lower", weapon: WEAPONS.indexOf(weapon) });
  expect(match.ships[0].turrets.lower.tally).toMatchObject({ damage: 120, kills: 1 });
});

test("two ships that destroy each other in one tick draw", () => {
  const match = duel({ hull: 50 });
  holdFire(match.ships[0], "upper", FORWARDS);
  holdFire(match.ships[1], "upper", FORWARDS.negate());
  expect(playOut(match).outcome).toMatchObject({ winner: undefined, cause: "gunfire" });
});

test.each([
  ["corvette", "upper", [0, 1, 0], true],
  ["corvette", "upper", [1, -0.2, 0], true],
  ["corvette", "upper", [1, -0.23, 0], false],
  ["corvette", "lower", [0, -1, 0], true],
  ["corvette", "lower", [0, 0.2, 1], true],
  ["corvette", "lower", [0, 0.23, 1], false],
  ["corvette", "upper", [NaN, NaN, NaN], false],
  ["interceptor", "upper", [0, -0.5, -1], true],
  ["interceptor", "upper", [0, 0.5, 1], false],
  ["gunship", "lower", [0, 0.4, 1], true],
  ["gunship", "lower", [0, 1, 0], false],
])("the %s's %s turret aimed at %j fires: %s", (model, mount, direction, fires) => {
  const match = duel({ specs: [SHIPS.find(({ key }) => key === model), CORVETTE] });
  holdFire(match.ships[0], mount, new Vec3(...direction));
  runFor(match, 1);
  expect(match.ships[0].turrets[mount].tally.shots > 0).toBe(fires);
});

function damageOfRam(speedMps, specs) {
  const match = duel({ apartM: 12, specs });
  match.ships[0].craft.body.velocity.set(0, 0, -speedMps);
  runFor(match, 1);
  return match.ships.map(({ hull, spec }) => spec.hull - hull);
}

test("a collision harms both hulls by its speed, and a nudge harms neither", () => {
  expect([5, 26, 86].map((speedMps) => damageOfRam(speedMps))).toEqual([
    [0, 0],
    [60, 60],
    [240, 240],
  ]);
});

test("in a collision the lighter ship suffers more", () => {
  const [light, heavy] = damageOfRam(60, [INTERCEPTOR, GUNSHIP]);
  expect(heavy).toBeGreaterThan(0);
  expect(light).toBeGreaterThan(3 * heavy);
});

test("striking the bound harms a ship", () => {
  const match = duel();
  const { position, velocity } = match.ships[0].craft.body;
  position.set(0, 450, 0);
  velocity.set(0, 56, 0);
  runFor(match, 2);
  expect(match.ships[0].hull).toBe(850);
});

test.each(ARENAS.flatMap((arena) => [1, 1000, 60_000].map((hull) => [arena.key, hull, arena])))(
  "the closing bound ends a match in which nobody acts: %s, hull %i",
  (_, hull, arena) => {
    const { outcome } = playOut(new Match(setupFor({ specs: SHIPS, arena, hull, closeAfterSeconds: 10 })));
    expect(outcome.cause).not.toBe("gunfire");
    expect(outcome.seconds).toBeLessThan(10 + 60 + 10);
  },
);

test("on the practice range nobody wins, and a wreck comes back whole", () => {
  const match = duel({ hull: 50, practice: true });
  const target = match.ships[1];
  holdFire(match.ships[0], "upper", FORWARDS);
  runUntil(match, () => target.hull === 0);
  holdFire(match.ships[0], "upper", undefined);
  runFor(match, 4);
  expect([match.outcome, target.hull, target.loss]).toEqual([undefined, 50, undefined]);
});

function snapshotOf({ ships, pickups, battery }) {
  return JSON.stringify([
    ships.map(({ hull, shield, power, craft: { body } }) => [
      hull,
      shield,
      power,
      body.position,
      body.quaternion,
    ]),
    pickups.all,
    battery.shots,
    battery.hits,
  ]);
}

/** Where each seat's inputs come from, as `owner[key][method]()`. */
function stationsOf({ ships }) {
  return ships.flatMap((ship) => [
    [ship, "pilot", "controls"],
    ...MOUNTS.map((mount) => [ship.turrets[mount], "gunner", "orders"]),
  ]);
}

test.each(ARENAS)("a match repeats exactly, tick by tick, from its setup and its inputs: $name", (arena) => {
  const setup = setupFor({ seed: 5, specs: [...SHIPS, CORVETTE], arena, closeAfterSeconds: 150 });
  const played = botMatch(setup, ["normal", "hard", "easy", "normal"]);
  const tapes = stationsOf(played).map(([owner, key, method]) => {
    const [bot, tape] = [owner[key], []];
    owner[key] = { [method]: (nowMs) => (tape.push(structuredClone(bot[method](nowMs))), tape.at(-1)) };
    return tape;
  });
  const snapshots = [];
  const weaponsFired = new Set();
  runUntil(
    played,
    () => {
      snapshots.push(snapshotOf(played));
      for (const { weapon } of played.battery.shots) weaponsFired.add(weapon);
      return played.outcome;
    },
    300,
  );
  expect(weaponsFired.size).toBe(WEAPONS.length);

  const replayed = new Match(JSON.parse(JSON.stringify(setup)));
  stationsOf(replayed).forEach(([owner, key, method], seat) => {
    owner[key] = { [method]: () => tapes[seat].shift() };
  });
  for (const snapshot of snapshots.slice(1)) {
    replayed.step();
    expect(snapshotOf(replayed)).toBe(snapshot);
  }
  expect(replayed.outcome).toEqual(played.outcome);
});

test("a match of bots repeats from its seed alone", () => {
  const ending = (seed) =>
    snapshotOf(playOut(botMatch(setupFor({ seed, arena: ARENAS[0] }), ["normal", "hard"])));
  expect(ending(5)).toBe(ending(5));
  expect(ending(5)).not.toBe(ending(6));
});
