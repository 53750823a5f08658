import { standardCatalogue } from "@wardroom/games/arena";
import { armed, newPose, STRUCK } from "@wardroom/physics";
import { ArenaState, SeatState, ShipState } from "@wardroom/rooms/protocol";
import { describe, expect, test } from "vitest";
import { lossLine, pickupLine } from "./feed-lines.ts";
import { RangeTally } from "./range-tally.ts";
import { accuracyOf, standingsOf } from "./standings.ts";
import { threatTo } from "./threats.ts";
import { bears, shipInSights, targetOf } from "./turrets.ts";

const { ships, weapons } = standardCatalogue();

/** Kestrel sits at the origin, facing along -z, with Ada in the upper turret and nobody in the lower. */
function linkWith(...enemies) {
  const state = new ArenaState();
  const poses = [[0, 0, 0], ...enemies].map((at) => {
    state.ships.push(new ShipState().assign({ hull: 100 }));
    const pose = newPose();
    pose.position.set(...at);
    return pose;
  });
  state.seats.set("1", new SeatState().assign({ holder: "person", name: "Ada" }));
  state.seats.set("2", new SeatState().assign({ holder: "nobody" }));
  state.seats.set("4", new SeatState().assign({ holder: "bot", name: "Bot" }));
  const setup = { weapons, ships: poses.map(() => armed(ships[0], weapons)) };
  return { room: { state }, state, poses, setup, mark: undefined, gunfire: { ballistics: { missiles: [] } } };
}

describe("what a pilot is told of the turrets", () => {
  test("the target is the marked enemy, or else the nearest that still flies", () => {
    const link = linkWith([0, 0, -300], [0, 0, 100], [200, 0, 0]);
    expect(targetOf(link, 0)).toBe(2);
    link.state.ships[2].hull = 0;
    expect(targetOf(link, 0)).toBe(3);
    link.mark = { ship: 1, by: "Ada" };
    expect(targetOf(link, 0)).toBe(1);
  });

  test("only the upper turret bears on an enemy overhead, until the ship rolls over", () => {
    const link = linkWith([0, 100, 0]);
    const bearing = () => [bears(link, 0, "upper", 1), bears(link, 0, "lower", 1)];
    expect(bearing()).toEqual([true, false]);
    link.poses[0].quaternion.set(0, 0, 1, 0);
    expect(bearing()).toEqual([false, true]);
  });

  test("a gunner is on the enemy nearest to their barrel, and an empty turret is on none", () => {
    const link = linkWith([20, 0, -100], [-5, 0, -100], [-100, 0, 0]);
    expect([shipInSights(link, 0, "upper"), shipInSights(link, 0, "lower")]).toEqual([2, undefined]);
    link.state.ships[0].upper.yaw = Math.PI / 2;
    expect(shipInSights(link, 0, "upper")).toBe(3);
    link.state.ships[0].upper.yaw = -Math.PI / 2;
    expect(shipInSights(link, 0, "upper")).toBeUndefined();
  });
});

describe("warnings", () => {
  test("a missile on its way outranks a lock, and one meant for another ship is no threat", () => {
    const link = linkWith([0, 0, -100], [0, 0, 100]);
    const { missiles } = link.gunfire.ballistics;
    missiles.push({ quarry: 1 });
    expect(threatTo(link, 0)).toBeUndefined();
    link.state.ships[2].lower.lock = 0;
    expect(threatTo(link, 0)).toEqual({ kind: "lock", by: 2 });
    missiles.push({ quarry: 0 }, { quarry: 0 });
    expect(threatTo(link, 0)).toEqual({ kind: "missile", count: 2 });
  });

  test("a wreck's lock is no threat", () => {
    const link = linkWith([0, 0, -100]);
    link.state.ships[1].assign({ hull: 0 }).upper.lock = 0;
    expect(threatTo(link, 0)).toBeUndefined();
  });
});

describe("the feed", () => {
  const laser = weapons.findIndex(({ kind }) => kind === "beam");

  test.each([
    [{ lostTo: "gunfire", lostBy: 0, lostBySeat: 1, lostToWeapon: laser }, 0, "Ada shot down Osprey · Laser"],
    [
      { lostTo: "gunfire", lostBy: 1, lostBySeat: 4, lostToWeapon: laser },
      1,
      "Heron shot down Osprey · Laser",
    ],
    [{ lostTo: "collision" }, 2, "Osprey crashed"],
    [{ lostTo: "bound" }, 2, "Osprey burnt in the bound"],
  ])("tells of %o", (loss, ship, text) => {
    const { state, setup } = linkWith([0, 0, -100], [0, 0, 100]);
    state.ships[2].assign(loss);
    expect(lossLine(state, setup, 2)).toEqual({ ship, text });
  });

  test("says what a pickup gave", () => {
    expect([pickupLine(0, 0).text, pickupLine(1, 0).text]).toEqual([
      "Power and ammunition taken aboard",
      "Hull repaired",
    ]);
  });
});

describe("results", () => {
  test("ships stand in the order that they lasted, and crew mates by their damage", () => {
    const { state } = linkWith([0, 0, -100], [0, 0, 100]);
    state.ships[0].assign({ lostTo: "collision", lostAtMs: 9000 });
    state.ships[2].assign({ lostTo: "gunfire", lostBy: 1, lostAtMs: 20_000 });
    state.scores = JSON.stringify([
      { name: "Ada", ship: 0, damage: 10 },
      { name: "Bo", ship: 1, damage: 5 },
      { name: "Cy", ship: 0, damage: 70 },
    ]);
    expect(standingsOf(state).map(({ ship, crew }) => [ship, ...crew.map(({ name }) => name)])).toEqual([
      [1, "Bo"],
      [2],
      [0, "Cy", "Ada"],
    ]);
  });

  test("someone who never fired has no accuracy", () => {
    expect([accuracyOf({ shots: 0, hits: 0 }), accuracyOf({ shots: 3, hits: 2 })]).toEqual(["–", "67%"]);
  });

  test("practice counts only what the crew did", () => {
    const tally = new RangeTally();
    for (const seat of [1, 2, 4]) tally.onHit({ seat, struck: STRUCK.indexOf("hull") });
    for (const ship of [0, 1, 2, 1]) tally.onLoss(ship);
    for (const ship of [0, 2]) tally.onPickup(0, ship);
    expect({ ...tally }).toEqual({ hits: 2, targetsDown: 3, wrecks: 1, pickups: 1 });
  });
});
