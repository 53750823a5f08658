import { HANDS_OFF, SHIELD_RESTS_MS } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { describe, expect, test } from "vitest";
import {
  CORVETTE,
  duel,
  fireOnce,
  FORWARDS,
  holdFire,
  LASER,
  MACHINE_GUN,
  MISSILE,
  obstacle,
  PULSE,
  runFor,
  runUntil,
  WEAPONS,
} from "../support/duel.ts";

const BARE = [CORVETTE, { ...CORVETTE, shield: 0 }];
const UP = new Vec3(0, 1, 0);

const slotOf = (ship, weapon) => ship.turrets.upper.gun.slotOf(WEAPONS.indexOf(weapon));
const lossesOf = ({ spec, shield, hull }) => ({ shield: spec.shield - shield, hull: spec.hull - hull });

describe.each(WEAPONS)("$name", (weapon) => {
  function lossesAfterOneShot(terms) {
    const match = duel({ apartM: 200, ...terms });
    fireOnce(match, match.ships[0], weapon);
    runFor(match, 3);
    return lossesOf(match.ships[1]);
  }

  test("drains a shield and spares the hull behind it", () => {
    expect(lossesAfterOneShot()).toEqual({ shield: weapon.shieldDamage, hull: 0 });
  });

  test("harms a bare hull", () => {
    expect(lossesAfterOneShot({ specs: BARE })).toEqual({ shield: 0, hull: weapon.hullDamage });
  });

  test("passes on to the hull the share that a weak shield cannot stop", () => {
    const specs = [CORVETTE, { ...CORVETTE, shield: 2 }];
    const hull = Math.round(weapon.hullDamage * (1 - 2 / weapon.shieldDamage));
    expect(lossesAfterOneShot({ specs })).toEqual({ shield: 2, hull });
  });

  test("costs its heat, power and ammunition", () => {
    const match = duel({ apartM: 200, specs: [{ ...CORVETTE, powerPerSecond: 0 }, CORVETTE] });
    const [ship] = match.ships;
    fireOnce(match, ship, weapon);
    expect([ship.turrets.upper.gun.heat, ship.power, slotOf(ship, weapon).ammo]).toEqual([
      weapon.heat,
      CORVETTE.power - weapon.power,
      Math.max(0, weapon.ammo - 1),
    ]);
  });

  test("does nothing through a wall", () => {
    const match = duel({ apartM: 200, obstacles: [obstacle({ sizeM: [300, 300, 3] })] });
    holdFire(match.ships[0], "upper", FORWARDS, weapon);
    runFor(match, 5);
    expect(lossesOf(match.ships[1])).toEqual({ shield: 0, hull: 0 });
  });
});

describe("a turret", () => {
  test("that is held down overheats, rests with every weapon, and fires again", () => {
    const match = duel();
    const [ship] = match.ships;
    const { gun, tally } = ship.turrets.upper;
    holdFire(ship, "upper", UP, MACHINE_GUN);
    runUntil(match, () => gun.overheated);
    const { shots } = tally;
    holdFire(ship, "upper", UP, LASER);
    runFor(match, 1);
    expect(tally.shots).toBe(shots);
    runFor(match, 1);
    expect(tally.shots).toBeGreaterThan(shots);
  });

  test("with no ammunition for one weapon still fires another", () => {
    const match = duel();
    const [ship] = match.ships;
    slotOf(ship, MACHINE_GUN).ammo = 3;
    holdFire(ship, "upper", UP, MACHINE_GUN);
    runFor(match, 2);
    expect(ship.turrets.upper.tally.shots).toBe(3);
    expect(fireOnce(match, ship, LASER)).toBeLessThan(0.1);
  });

  test("cannot fire a weapon that it does not carry", () => {
    const match = duel({ weapons: [MACHINE_GUN] });
    holdFire(match.ships[0], "upper", FORWARDS, LASER);
    runFor(match, 1);
    expect(match.ships[0].turrets.upper.tally.shots).toBe(0);
  });

  test("waits for the power that the other one has spent, unless its weapon needs none", () => {
    const match = duel();
    const [ship] = match.ships;
    const rested = fireOnce(match, ship, PULSE, UP);
    holdFire(ship, "lower", UP.negate(), LASER);
    runUntil(match, () => ship.power < 1, 120);
    holdFire(ship, "lower", undefined);
    expect(fireOnce(match, ship, MACHINE_GUN, UP)).toBeLessThan(0.1);
    expect(fireOnce(match, ship, PULSE, UP)).toBeGreaterThan(rested + 0.5);
  });
});

test("a shield recharges after a rest, on the ship's power, and a hull does not", () => {
  const match = duel({ specs: [CORVETTE, { ...CORVETTE, powerPerSecond: 0 }] });
  const [ship, target] = match.ships;
  holdFire(ship, "upper", FORWARDS);
  runUntil(match, () => target.hull < CORVETTE.hull);
  holdFire(ship, "upper", undefined);
  const { hull } = target;
  expect(runUntil(match, () => target.shield > 0)).toBeCloseTo(SHIELD_RESTS_MS / 1000, 1);
  runUntil(match, () => target.shield === CORVETTE.shield);
  expect(target.hull).toBe(hull);
  expect(target.power).toBeLessThan(0.7 * CORVETTE.power);
});

describe("a pulse", () => {
  test("needs its whole charge in one pull of the trigger", () => {
    const match = duel();
    const [ship] = match.ships;
    holdFire(ship, "upper", FORWARDS, PULSE);
    runFor(match, 0.8);
    holdFire(ship, "upper", undefined, PULSE);
    match.step();
    expect(ship.turrets.upper.tally.shots).toBe(0);
    expect(fireOnce(match, ship, PULSE)).toBeCloseTo(1, 1);
  });

  test.each([
    [-0.5, PULSE.shieldDamage],
    [0.5, 0],
  ])("that passes %d m beyond its burst drains %i", (beyondM, drained) => {
    const match = duel({ apartM: 200 });
    const [ship, target] = match.ships;
    target.craft.body.position.y = 1.9 + CORVETTE.radiusM + PULSE.burstM + beyondM;
    fireOnce(match, ship, PULSE);
    runFor(match, 2);
    expect(lossesOf(target).shield).toBe(drained);
  });
});

describe("a missile", () => {
  function launch(terms) {
    const match = duel({ apartM: 400, specs: BARE, ...terms });
    fireOnce(match, match.ships[0], MISSILE);
    return { match, target: match.ships[1], missile: match.ballistics.missiles[0] };
  }

  test.each([
    ["at empty space", 200, new Vec3(0.2, 0, -1)],
    ["at a ship beyond its range", MISSILE.rangeM + 20, FORWARDS],
  ])("is not fired %s", (_, apartM, direction) => {
    const match = duel({ apartM });
    holdFire(match.ships[0], "upper", direction, MISSILE);
    runFor(match, 3);
    expect(match.ships[0].turrets.upper.tally.shots).toBe(0);
  });

  test("needs its lock held without a break", () => {
    const match = duel({ apartM: 200 });
    const [ship] = match.ships;
    holdFire(ship, "upper", FORWARDS, MISSILE);
    runFor(match, 1);
    expect(ship.turrets.upper.gun.lock).toBe(1);
    holdFire(ship, "upper", UP, MISSILE);
    match.step();
    expect(fireOnce(match, ship, MISSILE)).toBeCloseTo(1.3, 1);
  });

  test("steers after a ship that flees sideways", () => {
    const { match, target } = launch();
    target.craft.body.velocity.set(50, 30, 0);
    target.pilot = { controls: () => ({ ...HANDS_OFF, thrust: 0.5 }) };
    runFor(match, 5);
    expect(lossesOf(target).hull).toBe(MISSILE.hullDamage);
  });

  test("loses a ship that goes behind cover, and does not find it again", () => {
    const { match, target, missile } = launch({
      obstacles: [obstacle({ at: [30, 0, -180], sizeM: [30, 60, 4] })],
    });
    target.craft.body.velocity.set(40, 0, 0);
    runUntil(match, () => missile.quarry === undefined, 2);
    runFor(match, 6);
    expect([lossesOf(target).hull, match.ballistics.missiles]).toEqual([0, []]);
  });

  test.each([MACHINE_GUN, LASER, PULSE])("is shot down by its target's $name", (weapon) => {
    const { match, target, missile } = launch();
    const muzzle = target.craft.body.position.vadd(new Vec3(0, 1.9, 0));
    holdFire(target, "upper", () => missile.positionAt(match.timeMs, new Vec3()).vsub(muzzle), weapon);
    runFor(match, 5);
    expect([missile.shotDown, lossesOf(target).hull, target.turrets.upper.tally.missilesDowned]).toEqual([
      true,
      0,
      1,
    ]);
  });

  test("is not shot down by its own crew", () => {
    const { match, target } = launch();
    holdFire(match.ships[0], "upper", FORWARDS, LASER);
    runFor(match, 5);
    expect(match.ships[0].turrets.upper.tally.missilesDowned).toBe(0);
    expect(lossesOf(target).hull % LASER.hullDamage).toBe(MISSILE.hullDamage % LASER.hullDamage);
  });
});
