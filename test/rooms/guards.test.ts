import { once } from "node:events";
import { join } from "node:path";
import { CloseCode, matchMaker, Protocol, ProtocolModifier } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { COUNTDOWN_MS, TICK_MS, TICKS_PER_PATCH } from "@wardroom/physics";
import { CLOSED, MAX_REWIND_MS } from "@wardroom/rooms/protocol";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { RingReader } from "../../apps/client/src/arena/net/ring-reader.ts";
import { crewedArena, fightReaches, hold, refusalOf, until } from "../support/arena.ts";
import { CORVETTE, MACHINE_GUN } from "../support/duel.ts";
import { testServer } from "../support/server.ts";

const { url, guest, data, errors } = await testServer();

/** A match in another room, which must carry on through everything in this file. */
const [bystander] = (await crewedArena(guest, [0, 3], { closeAfterSeconds: 3600 })).rooms;
await bystander.request("start");
function bystanderPlaysOn() {
  return fightReaches(bystander, bystander.clock.lastServerTime() - COUNTDOWN_MS + 100);
}

const FIRE_UPWARDS = { aimPitch: 1, fire: true };

function shotsSeenBy(room) {
  const seen = [];
  const ring = new RingReader(room.state.shots, room.state.shotCount);
  room.onStateChange(({ shotCount }) =>
    ring.readUpTo(shotCount, ({ firedAtMs }) =>
      seen.push({ firedAtMs, judgedAtMs: room.clock.lastServerTime() }),
    ),
  );
  return seen;
}

describe.concurrent("no input gives an advantage", () => {
  test("a pilot who sends huge values three times too often flies no faster", async () => {
    const [pilot] = (await crewedArena(guest, [0, 3])).rooms;
    hold(pilot, { thrust: 1e30 }, 3);
    await pilot.request("start");
    await until(() => pilot.state.ships[0].vz < -30);
    const fightSeconds = (pilot.clock.lastServerTime() - COUNTDOWN_MS) / 1000;
    expect(-pilot.state.ships[0].vz).toBeLessThan((CORVETTE.engineN / CORVETTE.massKg) * fightSeconds + 0.1);
  });

  test("a gunner who sends three times too often fires no faster", async () => {
    const [gunner] = (await crewedArena(guest, [1, 0, 3])).rooms;
    hold(gunner, FIRE_UPWARDS, 3);
    await gunner.request("start");
    await until(() => gunner.state.shotCount > 30);
    // A late gunner may catch up ten ticks.
    const ticks = (gunner.clock.lastServerTime() - COUNTDOWN_MS) / TICK_MS + 10;
    expect(gunner.state.shotCount).toBeLessThanOrEqual(1 + ticks / MACHINE_GUN.reloadTicks);
  });

  test("NaN, infinity and a weapon that does not exist break nothing", async () => {
    const [pilot, gunner] = (await crewedArena(guest, [0, 1, 3])).rooms;
    hold(pilot, { thrust: NaN, pitch: Infinity, yaw: -Infinity, roll: NaN });
    hold(gunner, { aimYaw: NaN, aimPitch: Infinity, fire: true, weapon: 200 });
    await pilot.request("start");
    await fightReaches(pilot, 1000);
    const { qx, qy, qz, qw, z } = pilot.state.ships[0];
    expect(Math.hypot(qx, qy, qz, qw)).toBeCloseTo(1, 3);
    expect(z).toBeCloseTo(220, 1);
    expect(pilot.state.shotCount).toBe(0);
  });

  test.each([
    ["long ago", () => 200],
    ["in the future", (nowMs) => nowMs + 60_000],
    ["to and fro", (nowMs) => nowMs + (nowMs % 3 === 0 ? -330 : 80)],
  ])("shots stamped %s are judged in order, within the rewind window", async (_, lie) => {
    const [gunner] = (await crewedArena(guest, [1, 0, 3])).rooms;
    const seen = shotsSeenBy(gunner);
    hold(gunner, FIRE_UPWARDS);
    gunner.clock.serverNow = gunner.clock.renderNow = () => lie(gunner.clock.lastServerTime());
    await gunner.request("start");
    await until(() => seen.length > 20);
    const ages = seen.map(({ firedAtMs, judgedAtMs }) => judgedAtMs - firedAtMs);
    expect(Math.min(...ages)).toBeGreaterThanOrEqual(0);
    // A shot that is judged between two patches is seen with the next.
    expect(Math.max(...ages)).toBeLessThanOrEqual(MAX_REWIND_MS + Math.ceil((TICKS_PER_PATCH - 1) * TICK_MS));
    const times = seen.map(({ firedAtMs }) => firedAtMs);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  });
});

describe("a bad frame closes its own socket and no other", () => {
  const FLOAT_NAN = [0xca, 0, 0, 0xc0, 0x7f];
  test.each([
    [
      "an unreliable input with a huge count",
      [Protocol.ROOM_INPUT_UNRELIABLE, 0xce, 255, 255, 255, 127, 0, 0, 0, 0],
    ],
    ["an input with a field that does not exist", [Protocol.ROOM_INPUT_RELIABLE, 0x80 | 40, 1]],
    ["an input cut short", [Protocol.ROOM_INPUT_RELIABLE, 0x80 | 6, 1]],
    ["an input of endless fields", [Protocol.ROOM_INPUT_RELIABLE, ...Array(4000).fill([0x80, 1]).flat()]],
    ["an input stamped NaN", [Protocol.ROOM_INPUT_RELIABLE | ProtocolModifier.TIMED, ...FLOAT_NAN]],
    ["an empty frame", []],
  ])("%s", async (_, bytes) => {
    const [rogue, mate] = (await crewedArena(guest, [0, 1])).rooms;
    await rogue.request("start");
    rogue.connection.send(Uint8Array.from(bytes));
    expect(await rogue.left).toBe(CloseCode.WITH_ERROR);
    await mate.request("chat", { text: "Still here" });
    await bystanderPlaysOn();
  });

  test("random bytes after any of the protocol's codes", async () => {
    const frame = fc.tuple(
      fc.integer({ min: 9, max: 24 }),
      fc.constantFrom(0, ProtocolModifier.TIMED),
      fc.uint8Array(),
    );
    await fc.assert(
      fc.asyncProperty(frame, async ([code, modifier, rest]) => {
        const [rogue] = (await crewedArena(guest, [1])).rooms;
        await rogue.request("start");
        rogue.connection.send(Uint8Array.of(code | modifier, ...rest));
        await Promise.race([rogue.left, rogue.leave()]);
        await matchMaker.getLocalRoomById(rogue.roomId).close();
      }),
    );
    await bystanderPlaysOn();
  });

  test.each(["/", "/%", "//", "/a/b?sessionId=c"])("a socket to %s without a reservation", async (path) => {
    const socket = new WebSocket(url.replace("http", "ws") + path).on("error", () => undefined);
    await once(socket, "close").catch(() => undefined);
    expect(socket.readyState).toBe(WebSocket.CLOSED);
    await bystanderPlaysOn();
  });
});

describe("the SDK's own reconnection", () => {
  async function dropped() {
    const { guests, rooms } = await crewedArena(guest, [0, 1]);
    void rooms[1].leave(false);
    await until(() => rooms[0].state.seats.get("1").away);
    const { roomId, sessionId, reconnectionToken } = rooms[1];
    const { processId } = (await matchMaker.query({ roomId }))[0];
    const reservation = {
      name: "arena",
      roomId,
      processId,
      sessionId,
      reconnectionToken: reconnectionToken.split(":")[1],
    };
    return {
      host: rooms[0],
      user: guests[1],
      reconnect: () => new Client(url).consumeSeatReservation(reservation),
    };
  }

  test("returns a user to their seat", async () => {
    const { host, reconnect } = await dropped();
    (await reconnect()).onMessage("*", () => undefined);
    await until(() => !host.state.seats.get("1").away);
  });

  test("is refused once the sign-in has ended", async () => {
    const { host, user, reconnect } = await dropped();
    const db = new Sqlite(join(data, "wardroom.sqlite"));
    db.prepare("delete from session where userId = ?").run(user.id);
    db.close();
    const closing = reconnect().then((room) => new Promise((resolve) => room.onLeave(resolve)));
    expect(await closing.catch(({ code }) => code)).toBe(CLOSED.signedOut);
    expect(host.state.people.has(user.id)).toBe(false);
  });
});

test("a reservation is no use once its sign-in has ended", async () => {
  const { id } = await crewedArena(guest, [0]);
  const bo = await guest("Bo");
  const reservation = (await bo.call("POST", `/api/rooms/${id}/join`)).body;
  await bo.call("DELETE", "/api/session");
  await expect(new Client(url).consumeSeatReservation(reservation)).rejects.toMatchObject({
    code: CLOSED.signedOut,
  });
});

describe("a fault in one room", () => {
  function fail() {
    throw new Error("A bug");
  }

  test("during a request is a refusal", async () => {
    const [room] = (await crewedArena(guest, [0])).rooms;
    matchMaker.getLocalRoomById(room.roomId).checkSeat = fail;
    expect(await refusalOf(room.request("sit", { seat: 1 }))).toBe("The server could not do that.");
    expect(errors.splice(0)).toMatchObject([{ err: { message: "A bug" } }]);
  });

  test("during a tick ends that room alone", async () => {
    const [room] = (await crewedArena(guest, [0])).rooms;
    await room.request("start");
    matchMaker.getLocalRoomById(room.roomId).running.match.step = fail;
    expect(await room.left).toBe(CLOSED.roomFailed);
    expect(errors.splice(0)).toMatchObject([{ err: { message: "A bug" }, roomId: room.roomId }]);
    await bystanderPlaysOn();
  });
});
