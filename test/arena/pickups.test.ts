import { Match, PICKUP_RADIUS_M, PICKUP_RETURNS_MS, seededRandom } from "@wardroom/physics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ARENAS, CORVETTE, duel, MACHINE_GUN, MISSILE, runFor, runUntil, setupFor } from "../support/duel.ts";

/** Waits for one to appear, and sets ship 0 down `gapM` from it. */
function approach(match, kind, gapM = 0) {
  const pickup = match.pickups.all.find((each) => each.kind === kind);
  runUntil(match, () => pickup.present);
  const { position } = match.ships[0].craft.body;
  position.copy(pickup.position).x += gapM;
  match.step();
  return pickup;
}

test.each([
  [100, 350],
  [900, 1000],
])("health mends a hull of %i to %i", (before, after) => {
  const match = duel();
  const [ship] = match.ships;
  ship.hull = before;
  expect(approach(match, "health")).toMatchObject({ present: false, takenBy: 0 });
  expect([ship.hull, ship.tally.pickups]).toEqual([after, 1]);
});

test("power fills the ship's store, and half of each turret's magazines", () => {
  const match = duel({ specs: [{ ...CORVETTE, powerPerSecond: 0 }, CORVETTE] });
  const [ship] = match.ships;
  const { upper, lower } = ship.turrets;
  ship.power = 0;
  upper.gun.slotOf(0).ammo = lower.gun.slotOf(3).ammo = 0;
  approach(match, "power");
  expect(ship.power).toBe(CORVETTE.power);
  expect([upper.gun.slotOf(0).ammo, lower.gun.slotOf(3).ammo]).toEqual([
    MACHINE_GUN.ammo / 2,
    Math.ceil(MISSILE.ammo / 2),
  ]);
  expect(lower.gun.slotOf(0).ammo).toBe(MACHINE_GUN.ammo);
});

test.each([
  [-0.1, false],
  [0.1, true],
])("with a hull %d m beyond its reach, a pickup stays: %s", (beyondM, stays) => {
  expect(approach(duel(), "health", CORVETTE.radiusM + PICKUP_RADIUS_M + beyondM).present).toBe(stays);
});

test("a pickup that was taken comes back later, somewhere else", () => {
  const match = duel();
  const pickup = approach(match, "power");
  const before = pickup.position.clone();
  expect(runUntil(match, () => pickup.present)).toBeCloseTo(PICKUP_RETURNS_MS / 1000, 0);
  expect(pickup.position.distanceTo(before)).toBeGreaterThan(50);
});

test.each(ARENAS)("pickups appear inside the bound, where no obstacle ever comes: $name", (arena) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const match = new Match(setupFor({ seed, arena }));
      runUntil(match, () => match.pickups.all.every(({ present }) => present));
      let leastM = Infinity;
      for (const { position } of match.pickups.all) {
        leastM = Math.min(leastM, arena.radiusM - position.length());
        for (let timeMs = 0; timeMs < 72_000; timeMs += 400) {
          for (const each of match.space.field.obstacles)
            leastM = Math.min(leastM, each.gapTo(position, timeMs));
        }
      }
      expect(leastM).toBeGreaterThan(15);
    }),
    { numRuns: 8 },
  );
});

test("the setup that pages are sent does not fix where pickups appear", () => {
  const [first, second] = [1, 2].map((luck) => {
    const match = new Match(setupFor(), undefined, seededRandom(luck));
    runFor(match, 10);
    return match.pickups.all[0];
  });
  expect([first.present, second.present]).toEqual([true, true]);
  expect(first.position).not.toEqual(second.position);
});
