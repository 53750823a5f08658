import { createHmac } from "node:crypto";
import { dismiss } from "@wardroom/rooms";
import { expect, onTestFinished, test } from "vitest";
import { iceServersFor } from "../../apps/server/src/ice-servers.ts";
import { crewedArena, refusalOf } from "../support/arena.ts";
import { openRelay } from "../support/relay.ts";
import { testServer } from "../support/server.ts";
import { seatedTable } from "../support/table.ts";

const ICE = {
  stun: ["stun:127.0.0.1:3478"],
  turn: ["turn:127.0.0.1:3478"],
  turnSecret: "between the servers",
};
const { url, guest } = await testServer(ICE);

const OFFER = { kind: "offer", attempt: 1, sdp: "v=0\r\n" };
const CANDIDATES = {
  kind: "candidates",
  attempt: 1,
  candidates: [{ candidate: "c", sdpMid: "0", sdpMLineIndex: 0 }],
};
const OUTSIDE = "That person is not in your voice channel.";

const voice = (room, type, rest) => room.request("voice", { type, ...rest });
const signal = (room, to, signal = CANDIDATES) => voice(room, "signal", { to, signal });
/** As the room last announced them. */
const membersOf = (room) => room.heard.voiceMembers?.at(-1) ?? [];
const channelsOf = (room) =>
  Object.fromEntries(membersOf(room).map(({ user, channel }) => [user.name, channel]));
const idOf = (room) => membersOf(room).find(({ connection }) => connection === room.sessionId).id;

async function joinAll(rooms, scope) {
  for (const room of rooms) await voice(room, "join", { scope });
}

/** An answer comes after everything that was sent before it. */
const caughtUp = (rooms) => Promise.all(rooms.map((room) => voice(room, "who")));

test("signals pass within a channel: a crew, the players or the spectators", async () => {
  const { id, rooms } = await crewedArena(guest, [0, 1, 2, 3, 4]);
  const [pilot, gunner, sociable, enemy, silent] = rooms;
  const watcher = await (await guest("Watcher")).join(id);
  await joinAll([pilot, gunner, enemy, watcher], "crew");
  await joinAll([sociable], "everyone");
  expect(channelsOf(sociable)).toEqual({
    "Seat 0": "crew 0",
    "Seat 1": "crew 0",
    "Seat 2": "players",
    "Seat 3": "crew 1",
    Watcher: "spectators",
  });

  await signal(gunner, idOf(pilot), OFFER);
  for (const outsider of [sociable, enemy, watcher]) {
    expect(await refusalOf(signal(outsider, idOf(pilot)))).toBe(OUTSIDE);
    expect(await refusalOf(signal(pilot, idOf(outsider)))).toBe(OUTSIDE);
  }
  expect(await refusalOf(signal(pilot, idOf(pilot)))).toBe(OUTSIDE);
  expect(await refusalOf(signal(silent, idOf(pilot)))).toBe("Join voice first.");
  await caughtUp([...rooms, watcher]);
  expect([...rooms, watcher].flatMap(({ heard }) => heard.voiceSignal ?? [])).toEqual([
    { from: idOf(gunner), signal: OFFER },
  ]);
  expect(pilot.heard.voiceSignal).toHaveLength(1);

  await joinAll([enemy], "everyone");
  await signal(enemy, idOf(sociable), OFFER);
  await expect.poll(() => sociable.heard.voiceSignal).toEqual([{ from: idOf(enemy), signal: OFFER }]);
});

test("a table has no crew channels, and says nothing of voice until someone joins", async () => {
  const { rooms } = await seatedTable(guest, [0, 1]);
  expect(await voice(rooms[0], "who")).toEqual({ crews: false, members: [] });
  expect(rooms[0].heard.voiceMembers).toBeUndefined();
  await joinAll(rooms, "crew");
  expect(channelsOf(rooms[1])).toEqual({ "Seat 0": "players", "Seat 1": "players" });
  await voice(rooms[0], "mute", { muted: true });
  await expect.poll(() => membersOf(rooms[1]).map(({ muted }) => muted)).toEqual([true, false]);
  await voice(rooms[0], "leave");
  await expect.poll(() => channelsOf(rooms[1])).toEqual({ "Seat 1": "players" });
});

test("offers cannot cross: the later to enter offers, and the earlier answers", async () => {
  const [early, late] = (await seatedTable(guest, [0, 1])).rooms;
  await joinAll([early, late]);
  const answer = { ...OFFER, kind: "answer" };
  expect(await refusalOf(signal(early, idOf(late), OFFER))).toMatch(/higher id offers/);
  expect(await refusalOf(signal(late, idOf(early), answer))).toMatch(/higher id offers/);
  await signal(early, idOf(late), answer);
  await expect.poll(() => late.heard.voiceSignal).toEqual([{ from: idOf(early), signal: answer }]);
});

test("a change of seat changes the channel before it is acknowledged, and voids the old id", async () => {
  const [pilot, mover] = (await crewedArena(guest, [0, 1])).rooms;
  await joinAll([pilot, mover], "crew");
  const old = idOf(mover);
  await mover.request("stand", { seat: 1 });
  expect(channelsOf(mover)).toEqual({ "Seat 0": "crew 0", "Seat 1": "spectators" });
  expect(await refusalOf(signal(mover, idOf(pilot)))).toBe(OUTSIDE);
  await mover.request("sit", { seat: 4 });
  expect(channelsOf(mover)["Seat 1"]).toBe("crew 1");
  await pilot.request("swapSeats", { from: 4, to: 2 });
  expect(channelsOf(pilot)["Seat 1"]).toBe("crew 0");
  expect(await refusalOf(signal(pilot, old))).toBe(OUTSIDE);

  // Within a ship, nobody has to connect again.
  const settled = idOf(mover);
  await mover.request("sit", { seat: 1 });
  expect(idOf(mover)).toBe(settled);
});

test("removal, a ban and a drop each end a voice, even on a socket that will not close", async () => {
  const { id, guests, rooms } = await crewedArena(guest, [0, 1, 2]);
  const [host] = rooms;
  const [relay, deaf] = await Promise.all([0, 1].map(() => openRelay(url, { roundTripMs: 0, jitterMs: 0 })));
  onTestFinished(() => [relay, deaf].forEach(({ close }) => close()));
  const deafened = await Promise.all(guests.slice(1).map((user) => user.join(id, deaf.url)));
  await Promise.all(rooms.slice(1).map((room) => room.leave()));
  await joinAll([host, ...deafened, await (await guest("Dropped")).join(id, relay.url)]);
  deaf.freeze();

  await host.request("remove", { userId: guests[1].id });
  expect(Object.keys(channelsOf(host))).toEqual(["Seat 0", "Seat 2", "Dropped"]);
  dismiss({ userId: guests[2].id, why: "signedOut" });
  await caughtUp([host]);
  expect(Object.keys(channelsOf(host))).toEqual(["Seat 0", "Dropped"]);
  relay.cut();
  await expect.poll(() => Object.keys(channelsOf(host))).toEqual(["Seat 0"]);
});

test("joining from a second tab takes the voice from the first", async () => {
  const { id, guests, rooms } = await seatedTable(guest, [0, 1]);
  const [first, friend] = rooms;
  await joinAll(rooms);
  const second = await guests[0].join(id);
  expect(await refusalOf(signal(second, idOf(friend)))).toBe("Join voice first.");
  await voice(second, "join");
  expect(await refusalOf(signal(first, idOf(friend)))).toBe("Join voice first.");
  expect(first.heard.voiceEnded).toEqual([{ reason: expect.stringContaining("another tab") }]);
  await first.leave();
  const { members } = await voice(friend, "who");
  expect(members.map(({ connection }) => connection)).toEqual([friend.sessionId, second.sessionId]);
});

test("malformed signals are refused, and unknown fields are not passed on", async () => {
  const [early, late] = (await seatedTable(guest, [0, 1])).rooms;
  await joinAll([early, late]);
  for (const bad of [null, { ...OFFER, sdp: "<script>" }, { ...OFFER, kind: "rollback" }])
    expect(await refusalOf(signal(late, idOf(early), bad))).toMatch(/^signal/);
  await signal(late, idOf(early), { ...OFFER, more: "x" });
  await expect.poll(() => early.heard.voiceSignal).toEqual([{ from: idOf(late), signal: OFFER }]);
});

test("TURN credentials last an hour, go only to those in voice, and do not hold the secret", async () => {
  const { guests, rooms } = await seatedTable(guest, [0]);
  const [room] = rooms;
  expect(await refusalOf(voice(room, "ice"))).toBe("Join voice first.");
  await voice(room, "join");
  const servers = await voice(room, "ice");
  const { username } = servers[1];
  const credential = createHmac("sha1", ICE.turnSecret).update(username).digest("base64");
  expect(servers).toEqual([{ urls: ICE.stun }, { urls: ICE.turn, username, credential }]);
  const [expiry, userId] = username.split(":");
  expect(userId).toBe(guests[0].id);
  expect((expiry - Date.now() / 1000) / 3600).toBeCloseTo(1, 1);
});

test("by default there is no STUN or TURN server to contact", () => {
  expect(iceServersFor("anyone", {})).toEqual([]);
});
