import { once } from "node:events";
import { matchMaker, Protocol } from "@colyseus/core";
import { CLOSED } from "@wardroom/rooms/protocol";
import { describe, expect } from "vitest";
import { WebSocket } from "ws";
import { refusalOf, until } from "../../support/arena.ts";
import {
  crowd,
  from,
  guest,
  limit,
  newAddress,
  ownRoom,
  refusal,
  reservation,
  TABLE,
  times,
  upgrade,
} from "./rig.ts";

describe("sockets", () => {
  limit("Sockets of an address", async (most) => {
    const ada = await guest();
    const open = async (address) => upgrade(await reservation(ada), from(address));
    const sockets = await Promise.all(times(most, () => open(ada.address)));
    expect(sockets.map(({ readyState }) => readyState)).toEqual(Array(most).fill(WebSocket.OPEN));
    expect(await open(ada.address)).toMatchObject(refusal(429, `${most} connections`));
    expect(await open(newAddress())).toBeInstanceOf(WebSocket);
    sockets[0].terminate();
    await expect.poll(() => open(ada.address), { interval: 300 }).toBeInstanceOf(WebSocket);
  });

  limit("Connections of a user", async (most) => {
    const ada = await guest();
    const open = async () => upgrade(await reservation(ada), from());
    const sockets = await Promise.all(times(most, open));
    const [code, reason] = await (await open()).closing;
    expect([code, String(reason)]).toEqual([CLOSED.tooManyRooms, `You can be in ${most} rooms at once.`]);
    expect(sockets.filter(({ readyState }) => readyState === WebSocket.OPEN)).toHaveLength(most);
  });

  limit("Connections of a user in one room", async (most) => {
    const { host, id, room } = await ownRoom();
    for (let tabs = 1; tabs < most; tabs++) await host.join(id);
    await room.request("chat", { text: "Still here" });
    await host.join(id);
    expect(await room.left).toBe(CLOSED.tooManyTabs);
  });

  limit("Connections in a room", async (most) => {
    const host = await guest("Host");
    const id = await host.create(TABLE);
    const path = `/api/rooms/${id}/join`;
    const [late, ...watchers] = await crowd(1 + most / 4);
    for (const user of watchers)
      await Promise.all(times(4, async () => upgrade(await reservation(user, path), from())));
    await until(() => matchMaker.getLocalRoomById(id).clients.length === most);
    expect(await late.call("POST", path)).toMatchObject(refusal(409, "That room is full."));
    await (await host.join(id)).request("sit", { seat: 0 });
    await host.call("DELETE", `/api/rooms/${id}`);
  });

  limit("A socket message", async (kB) => {
    const { room } = await ownRoom();
    expect(await refusalOf(room.request("chat", { text: "x".repeat(kB * 1024 - 100) }))).toMatch(
      /300 characters/,
    );
    room.send("chat", { text: "x".repeat(kB * 1024) });
    expect(await room.left).toBe(1009);
  });

  limit("Messages on a socket", async (most) => {
    /** The frames go in one write, so that they arrive in the same second however busy the machine is. */
    async function flood(count, send) {
      const socket = await upgrade(await reservation(await guest()), from());
      socket._socket.cork();
      times(count, () => send(socket));
      socket._socket.uncork();
      return socket;
    }
    const pong = (socket) => socket.pong();
    const input = (socket) => socket.send(Uint8Array.of(Protocol.ROOM_INPUT_RELIABLE));
    const calm = await flood(most - 1, input);
    calm.ping();
    await once(calm, "pong");
    expect(calm.readyState).toBe(WebSocket.OPEN);
    for (const send of [input, pong]) {
      const [code, reason] = await (await flood(most + 1, send)).closing;
      expect([code, String(reason)]).toEqual([4002, "Too many messages."]);
    }

    await (
      await flood(most + 1, (socket) => socket.ping())
    ).closing;

    // One that never answers the close does not get to go on.
    const deaf = await flood(2 * most + 1, input);
    deaf.close = () => undefined;
    await deaf.closing;
  });

  limit("What a client has not read", async (MB) => {
    const { id, room, inside } = await ownRoom();
    const rogue = await guest("Rogue");
    const reserved = await reservation(rogue, `/api/rooms/${id}/join`);
    const socket = await upgrade(reserved, from());
    socket.pause();
    await until(() => room.state.people.has(rogue.id));
    const client = inside.clients.getById(reserved.sessionId);
    const chunk = new Uint8Array(100_000);
    let mostHeld = 0;
    await until(() => {
      client.raw(chunk);
      mostHeld = Math.max(mostHeld, client.ref.bufferedAmount);
      // It answers pings blindly, so Colyseus thinks that it is well.
      socket.pong();
      return !room.state.people.has(rogue.id);
    });
    expect(mostHeld).toBeGreaterThan(MB * 2 ** 20);
    expect(mostHeld).toBeLessThan(MB * 2 ** 20 + 2 * chunk.length);
  });
});
