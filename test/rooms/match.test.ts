import { join } from "node:path";
import { NO_SHIP } from "@wardroom/rooms/protocol";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { crewedArena, fightReaches, hold, refusalOf, seatsOf, until } from "../support/arena.ts";
import { LASER, WEAPONS } from "../support/duel.ts";
import { testServer } from "../support/server.ts";

const { guest, data } = await testServer();

/** Ship 0 starts on +z and faces the origin, so this is at the ship opposite. */
const LASER_AHEAD = { aimYaw: 0, aimPitch: 0, fire: true, weapon: WEAPONS.indexOf(LASER) };
const speedOf = ({ vx, vy, vz }) => Math.hypot(vx, vy, vz);
const shotsFrom = ({ shots }, seat) => shots.filter((shot) => shot.firedAtMs > 0 && shot.seat === seat);

function storedSeats(roomId) {
  const db = new Sqlite(join(data, "wardroom.sqlite"), { readonly: true });
  const sql =
    "select seat, name, won, score from resultSeat join result on id = resultId where roomId = ? order by seat";
  const rows = db.prepare(sql).all(roomId);
  db.close();
  return rows;
}

describe.concurrent("a match", () => {
  test("is won by gunfire, stored, and played again", async ({ expect }) => {
    const { id, rooms } = await crewedArena(guest, [0, 1, 3], { hull: 30 });
    const [pilot, gunner, enemy] = rooms;
    const watcher = await (await guest("Watcher")).join(id);
    const release = hold(gunner, LASER_AHEAD);
    await pilot.request("start");
    await until(() => [...rooms, watcher].every(({ state }) => state.phase === "over" && state.winner === 0));
    release();
    const loss = { hull: 0, lostTo: "gunfire", lostBy: 0, lostBySeat: 1, lostToWeapon: LASER_AHEAD.weapon };
    expect(watcher.state.ships[1].toJSON()).toMatchObject(loss);
    // The shield's 9 points count as damage too.
    expect(JSON.parse(watcher.state.scores)).toMatchObject([
      { name: "Seat 0", ship: 0, stations: ["pilot"], shots: 0 },
      { name: "Seat 1", ship: 0, stations: ["upper"], hits: 4, damage: 39, kills: 1 },
      { name: "Seat 3", ship: 1, stations: ["pilot"], damage: 0 },
    ]);
    await expect
      .poll(() => storedSeats(id))
      .toEqual([
        { seat: 0, name: "Seat 0", won: 1, score: 39 },
        { seat: 1, name: "Seat 1", won: 1, score: 39 },
        { seat: 3, name: "Seat 3", won: 0, score: 0 },
      ]);

    expect(await refusalOf(watcher.request("rematch"))).toBe("Only players and the host can call a rematch.");
    await enemy.request("rematch");
    expect(enemy.state.toJSON()).toMatchObject({ phase: "playing", round: 2, winner: NO_SHIP });
    expect(enemy.state.ships[1].toJSON()).toMatchObject({ hull: 30, lostTo: "" });
    expect(seatsOf(enemy)).toEqual(["Seat 0", "Seat 1", "", "Seat 3", "", ""]);
  });

  test("takes flight only from the pilot, and fire only from a gunner", async () => {
    const { id, rooms } = await crewedArena(guest, [0, 3, 4]);
    const watcher = await (await guest("Watcher")).join(id);
    hold(rooms[0], { ...LASER_AHEAD, thrust: 1 });
    hold(rooms[2], { thrust: 1, roll: 1 });
    hold(watcher, { ...LASER_AHEAD, thrust: 1 });
    await rooms[0].request("start");
    await until(() => speedOf(watcher.state.ships[0]) > 30);
    expect([speedOf(watcher.state.ships[1]), watcher.state.shotCount]).toEqual([0, 0]);
  });

  test("is steered by a user's newest connection alone", async () => {
    const { id, guests, rooms } = await crewedArena(guest, [0, 3]);
    const newer = await guests[0].join(id);
    hold(rooms[0], { thrust: 1 });
    await newer.request("start");
    await fightReaches(newer, 500);
    expect(speedOf(newer.state.ships[0])).toBe(0);
    await newer.leave();
    await until(() => speedOf(rooms[0].state.ships[0]) > 5);
  });

  test("has bots fly and shoot for those who drop, until they return", async () => {
    const { id, guests, rooms } = await crewedArena(guest, [3, 0, 1], { hull: 60_000 });
    const [{ state }] = rooms;
    await rooms[0].request("start");
    for (const room of rooms.slice(1)) void room.leave(false);
    await until(() => speedOf(state.ships[0]) > 10 && state.hitCount > 0);

    const pilot = await guests[1].join(id);
    await guests[2].join(id);
    const returnedAtMs = pilot.clock.lastServerTime();
    hold(pilot, { allStop: true });
    await until(() => speedOf(state.ships[0]) < 0.01 && pilot.clock.lastServerTime() > returnedAtMs + 4000);
    const nowMs = pilot.clock.lastServerTime();
    expect(shotsFrom(state, 1).filter(({ firedAtMs }) => firedAtMs > nowMs - 2000)).toEqual([]);
  });

  test("lets a spectator take a bot's seat, but nobody change ships", async () => {
    const { id, rooms } = await crewedArena(guest, [0], { fillWithBots: true });
    await rooms[0].request("start");
    const late = await (await guest("Late")).join(id);
    await late.request("sit", { seat: 4 });
    await late.request("stand", { seat: 4 });
    expect(seatsOf(late)).toEqual(["Seat 0", "Bot", "Bot", "Bot", "Bot", "Bot"]);
    expect(await refusalOf(late.request("sit", { seat: 1 }))).toBe("You cannot change ships during a match.");
  });

  test("can be restarted by a destroyed crew once only bots are left", async () => {
    const { rooms } = await crewedArena(guest, [0, 3, 6], { ships: 3, hull: 10 });
    const [doomed, ...others] = rooms;
    hold(doomed, { thrust: 1 });
    await doomed.request("start");
    await until(() => doomed.state.ships[0].hull === 0);
    expect(doomed.state.phase).toBe("playing");
    expect(await refusalOf(doomed.request("rematch"))).toBe("People are still fighting.");
    await others[0].request("stand", { seat: 3 });
    await others[1].leave();
    await until(() => doomed.state.people.size === 2);
    await doomed.request("rematch");
    expect([doomed.state.round, doomed.state.ships[0].hull]).toEqual([2, 10]);
  });

  test("closes its room when the last person has gone", async () => {
    const { id, guests, rooms } = await crewedArena(guest, [0]);
    await rooms[0].request("start");
    await rooms[0].request("stand", { seat: 0 });
    await rooms[0].leave();
    await until(async () => (await guests[0].call("GET", "/api/rooms")).body.every((room) => room.id !== id));
  });
});
