import { NO_SHIP } from "@wardroom/rooms/protocol";
import { describe, expect, test } from "vitest";
import { crewedArena, hold, refusalOf, seatsOf, until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";

const { guest } = await testServer();

async function flying(seats, options) {
  const arena = await crewedArena(guest, seats, options);
  await arena.rooms[0].request("start");
  return arena;
}

describe.concurrent("swapping seats", () => {
  test("takes both crew mates' word, and the controls go with the seats", async () => {
    const [pilot, gunner] = (await flying([0, 1, 3])).rooms;
    hold(gunner, { thrust: 1 });
    hold(pilot, { aimPitch: 1, fire: true });
    await gunner.request("swap", { seat: 0 });
    expect([gunner.state.swaps.toJSON(), seatsOf(gunner)[0]]).toEqual([{ 1: 0 }, "Seat 0"]);
    await pilot.request("swap", { seat: 1 });
    expect([pilot.state.swaps.size, seatsOf(pilot).slice(0, 2)]).toEqual([0, ["Seat 1", "Seat 0"]]);
    await until(() => pilot.state.ships[0].vz < -5 && pilot.state.shotCount > 0);
    expect(pilot.state.shots[0].seat).toBe(1);
  });

  test("is at once with a bot, which takes the turret that was left", async () => {
    const [gunner] = (await flying([1], { fillWithBots: true })).rooms;
    await gunner.request("swap", { seat: 2 });
    expect(seatsOf(gunner).slice(0, 3)).toEqual(["Bot", "Bot", "Seat 1"]);
  });

  test("is called off by asking for one's own seat, or by leaving the ship", async () => {
    const [pilot, gunner] = (await flying([0, 1, 3])).rooms;
    await gunner.request("swap", { seat: 0 });
    await gunner.request("swap", { seat: 1 });
    await pilot.request("swap", { seat: 1 });
    expect([pilot.state.swaps.toJSON(), seatsOf(pilot)[0]]).toEqual([{ 0: 1 }, "Seat 0"]);
    await gunner.request("stand", { seat: 1 });
    expect(gunner.state.swaps.size).toBe(0);
  });

  test("is refused across ships, and to a spectator", async () => {
    const { id, rooms } = await flying([0]);
    const watcher = await (await guest("Watcher")).join(id);
    expect(await refusalOf(rooms[0].request("swap", { seat: 3 }))).toMatch(/within your own ship/);
    expect(await refusalOf(watcher.request("swap", { seat: 1 }))).toBe("Take a seat first.");
  });
});

describe.concurrent("a mark", () => {
  test("reaches the crew, one who joins later too, and neither the enemy nor a spectator", async () => {
    const { id, rooms } = await flying([0, 1, 3], { ships: 3 });
    const [pilot, gunner, enemy] = rooms;
    const watcher = await (await guest("Watcher")).join(id);
    const mark = { ship: 2, by: "Seat 1" };
    await gunner.request("mark", { ship: 2 });
    // Each answer comes after all that was sent to that socket before it.
    expect(await pilot.request("marked")).toEqual(mark);
    expect(await enemy.request("marked")).toEqual({ ship: NO_SHIP, by: "" });
    expect(await refusalOf(watcher.request("marked"))).toBe("Take a seat first.");
    expect([...rooms, watcher].map(({ heard }) => heard.marked)).toEqual([[mark], [mark], [], []]);

    await watcher.request("sit", { seat: 2 });
    expect(await watcher.request("marked")).toEqual(mark);
  });

  test.each([0, 2, 99, -2])("cannot be put on ship %i", async (ship) => {
    const [pilot] = (await flying([0])).rooms;
    expect(await refusalOf(pilot.request("mark", { ship }))).toMatch(/Only an enemy/);
  });
});
