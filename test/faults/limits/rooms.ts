import { matchMaker } from "@colyseus/core";
import { describe, expect, onTestFinished, vi } from "vitest";
import { crewedArena, until } from "../../support/arena.ts";
import { sql } from "../../support/table.ts";
import {
  copyRow,
  createElsewhere,
  crowd,
  data,
  expectBurst,
  guest,
  limit,
  ownRoom,
  refusal,
  TABLE,
  times,
} from "./rig.ts";

describe("rooms", () => {
  limit("Requests in a room", async (burst, perSecond) => {
    const { id, room } = await ownRoom();
    await expectBurst(burst, perSecond, /Slow down/, () => room.request("log"));
    await (await (await guest()).join(id)).request("log");
  });

  limit("Open rooms", async (most) => {
    const [ada, { local }] = [await guest(), matchMaker.stats];
    const phantoms = most - 1 - local.roomCount;
    local.roomCount += phantoms;
    onTestFinished(() => void (local.roomCount -= phantoms));
    await ada.create(TABLE);
    expect(await ada.call("POST", "/api/rooms", TABLE)).toMatchObject(
      refusal(409, /all the rooms it can hold/),
    );
  });

  limit("Open rooms of a host", async (most) => {
    const ada = await guest();
    const answers = await Promise.all(times(most + 4, () => createElsewhere(ada, { game: "arena" })));
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject(
      Array(4).fill(refusal(429, `${most} rooms open`)),
    );
  });

  limit("Open rooms made from an address", async (most) => {
    const ada = await guest();
    const bo = await guest("Bo", ada.address);
    const [id] = await Promise.all(times(most, () => ada.create(TABLE)));
    expect(await bo.call("POST", "/api/rooms", TABLE)).toMatchObject(
      refusal(429, `network has ${most} rooms`),
    );
    await ada.call("DELETE", `/api/rooms/${id}`);
    await bo.create(TABLE);
  });

  limit("Changes of a room's password", async (burst, one, seconds) => {
    const { room } = await ownRoom();
    await expectBurst(burst, one / seconds, /too often/, () =>
      room.request("configure", { password: "sesame" }),
    );
    await room.request("configure", { password: "" });
  });

  limit("People whom a room has let in, or removed", async (most) => {
    const { host, id, room, inside } = await ownRoom();
    const [friend, pest] = await crowd(2);
    await pest.join(id);
    await room.request("configure", { locked: true });
    Object.assign(inside.door, { admitted: times(most, String), removed: times(most, String) });
    await host.call("POST", `/api/rooms/${id}/invitations`, { userId: friend.id });
    await room.request("remove", { userId: pest.id });
    const kept = times(most, String).slice(1);
    expect(inside.door).toMatchObject({ admitted: [...kept, friend.id], removed: [...kept, pest.id] });
  });

  limit("Sleeping tables in a list", async (own, others) => {
    const [ada, bo] = await crowd(2);
    const id = await ada.create(TABLE);
    const copies = { listing: "json_set(listing, '$.room.id', id || '-' || n)", updatedAt: "'2999-01-01'" };
    copyRow("gameTable", id, own + 1, copies);
    onTestFinished(() => void sql(data, "delete from gameTable where updatedAt = '2999-01-01'"));
    sql(data, "insert into tableMember select id, ? from gameTable where updatedAt = '2999-01-01'", ada.id);
    const listed = async (user) =>
      (await user.call("GET", "/api/rooms")).body.filter((room) => room.id.startsWith(`${id}-`));
    expect([(await listed(ada)).length, (await listed(bo)).length]).toEqual([own, others]);
  });

  /** Has a room do what it does each second, as if at that time. */
  async function tidyAt(inside, nowMs) {
    const clock = vi.spyOn(Date, "now").mockReturnValue(nowMs);
    inside.tidy();
    clock.mockRestore();
    await inside.queue.run(() => undefined);
  }

  limit("A dropped user's host role, and their arena seat outside a match", async (seconds) => {
    const { id, guests, rooms } = await crewedArena(guest, [0, 1]);
    const inside = matchMaker.getLocalRoomById(id);
    const standing = () => [inside.state.hostId, inside.state.seats.get("0").userId];
    const beforeMs = Date.now();
    void rooms[0].leave(false);
    await until(() => rooms[1].state.seats.get("0").away);
    await tidyAt(inside, beforeMs + seconds * 1000 - 1);
    expect(standing()).toEqual([guests[0].id, guests[0].id]);
    await tidyAt(inside, Date.now() + seconds * 1000);
    expect(standing()).toEqual([guests[1].id, ""]);
  });

  limit("An arena that nobody has open", async (minutes) => {
    const beforeMs = Date.now();
    const id = await (await guest()).create();
    const inside = matchMaker.getLocalRoomById(id);
    await tidyAt(inside, beforeMs + minutes * 60_000 - 1);
    expect(inside.closed).toBe(false);
    await tidyAt(inside, Date.now() + minutes * 60_000 + 1);
    await until(() => !matchMaker.getLocalRoomById(id));
  });
});

describe("chat and the lobby", () => {
  const say = (room) => room.request("chat", { text: "Hi" });
  async function gather(count, name) {
    const rooms = await Promise.all((await crowd(count, name)).map((user) => user.joinLobby()));
    onTestFinished(() => Promise.all(rooms.map((room) => room.leave())));
    return rooms;
  }

  limit("Chat of a user, in a room or the lobby", async (burst, perSecond) => {
    for (const [loud, calm] of [(await crewedArena(guest, [0, 1])).rooms, await gather(2)]) {
      await expectBurst(burst, perSecond, /too quickly/, () => say(loud));
      await say(calm);
    }
  });

  limit("Chat of everyone there", async (burst, perSecond, kept) => {
    const { id, host } = await ownRoom();
    const rooms = await Promise.all((await crowd(burst / 4)).map((user) => user.join(id)));
    await expectBurst(burst, perSecond, /Too many people are talking/, (index) =>
      say(rooms[index % rooms.length]),
    );
    const late = await host.join(id);
    await expect.poll(() => late.heard.chatHistory.flat()).toHaveLength(kept);
  });

  limit("People shown as online", async (most) => {
    const [room] = await gather(most + 1, "Crowd");
    await until(() => room.heard.online.at(-1).count > most);
    expect(room.heard.online.at(-1).people).toHaveLength(most);
    const ada = await guest();
    const search = async () => (await ada.call("GET", "/api/online?name=Crowd")).body;
    await expect.poll(search, { interval: 300 }).toMatchObject({ count: most + 1, people: { length: most } });
  });

  limit("Invitations that wait", async (fromOne, shown, days) => {
    const [ada, eager, ...others] = await crowd(2 + shown);
    async function invite(host) {
      const { id } = (await createElsewhere(host, { game: "arena" })).body;
      await host.call("POST", `/api/rooms/${id}/invitations`, { userId: ada.id });
    }
    const waiting = async () => (await ada.call("GET", "/api/invitations")).body;
    for (let sent = 0; sent <= fromOne; sent++) await invite(eager);
    expect(await waiting()).toHaveLength(fromOne);
    await Promise.all(others.map(invite));
    for (const [age, count] of [
      [days - 0.01, shown],
      [days, 0],
    ]) {
      sql(data, "update invitation set sentAt = ?", new Date(Date.now() - age * 86_400_000).toISOString());
      expect(await waiting()).toHaveLength(count);
    }
  });
});
