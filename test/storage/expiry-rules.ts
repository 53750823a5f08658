import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { matchMaker } from "@colyseus/core";
import { pino } from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { insertUser, setBanned } from "../../apps/server/src/accounts/users.ts";
import { expire, startExpiry } from "../../apps/server/src/expiry/expiry.ts";
import { openStorage } from "../../apps/server/src/storage/storage.ts";
import { until } from "../support/arena.ts";
import { draftWith, saveDesign } from "../support/designs.ts";
import { gameOf, register, resign } from "../support/members.ts";

const CAT_RACK =
  'cat: {\n @extend: { value: classic, explicit-overwrite-only: true },\n words: { rack: "CAT" }\n}';
const inDays = (days) => new Date(Date.now() + days * 86_400_000);

/** A grace short enough to wait for could also close a table between its opening and its first join. */
async function putToSleep({ id, rooms }) {
  await Promise.all(rooms.map((room) => room.leave()));
  await matchMaker.getLocalRoomById(id).vacate();
  await until(async () => (await matchMaker.findRoomsByIds([id])).size === 0);
}

/** What holds on both engines. The server runs in this process. */
export function testExpiry({ guest, data }, databaseUrl) {
  let storage;
  beforeAll(async () => void (storage = await openStorage({ data, databaseUrl })));
  afterAll(() => storage.db.destroy());

  function parts(lines, outage = () => undefined) {
    const log = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
    // With no lock at all, rounds race more than those of a cluster can.
    return { storage, cluster: { exclusively: (_key, task) => task() }, outage, log };
  }
  async function expireAfter(days, settings = {}) {
    const lines = [];
    expect(await expire(parts(lines), { now: () => inDays(days), ...settings }), JSON.stringify(lines)).toBe(
      true,
    );
    return lines[0];
  }
  async function remain(table, things) {
    const ids = (await storage.db.selectFrom(table).select("id").execute()).map(({ id }) => id);
    return things.map(({ id }) => ids.includes(id));
  }
  const guests = (...names) => Promise.all(names.map(guest));
  const stamp = (table, key, { id }, days) =>
    storage.db
      .updateTable(table)
      .set({ updatedAt: inDays(days).toISOString() })
      .where(key, "=", id)
      .execute();
  async function sleeping(users, { finished = false } = {}) {
    const game = await gameOf(users);
    if (finished) await resign(game, 1);
    await putToSleep(game);
    return game;
  }

  test("an abandoned table and its guests go after the set time, and never if that is 0", async () => {
    const users = await guests("Ann", "Bob");
    const game = await sleeping(users);
    expect([await expireAfter(89), await expireAfter(999, { expireDays: 0 })]).toEqual([
      undefined,
      undefined,
    ]);
    expect(await expireAfter(9, { expireDays: 7 })).toMatchObject({ guests: 2, tables: 1 });
    expect([await remain("gameTable", [game]), await remain("user", users)]).toEqual([
      [false],
      [false, false],
    ]);
    expect((await users[0].call("GET", "/api/rooms")).status).toBe(401);
  });

  test("saved, awake and lately played tables stay, with their guests", async () => {
    const users = await guests("A", "B", "C", "D", "E", "F");
    const [saved, awake, played] = [
      await gameOf(users.slice(0, 2)),
      await gameOf(users.slice(2, 4)),
      await sleeping(users.slice(4)),
    ];
    await saved.rooms[0].request("putAway", { name: "For the winter" });
    await Promise.all(saved.rooms.map(({ left }) => left));
    await stamp("gameTable", "id", played, 50);
    await expireAfter(100);
    expect(await remain("gameTable", [saved, awake, played])).toEqual([true, true, true]);
    expect(await remain("user", users)).toEqual(Array(6).fill(true));
    await putToSleep(awake);
    await expireAfter(200);
    expect(await remain("gameTable", [saved, awake, played])).toEqual([true, false, false]);
    expect(await remain("user", users)).toEqual([true, true, false, false, false, false]);
  });

  test("a guest stays who has visited, published, shared a puzzle or been banned", async () => {
    const users = await guests("Visitor", "Author", "Setter", "Pest", "Drafter");
    const [visitor, author, setter, pest, drafter] = users;
    await storage.db
      .updateTable("session")
      .set({ expiresAt: inDays(300).toISOString() })
      .where("userId", "=", visitor.id)
      .execute();
    await stamp("session", "userId", visitor, -65);
    await visitor.call("GET", "/api/rooms");
    const [{ updatedAt }] = await storage.db
      .selectFrom("session")
      .selectAll()
      .where("userId", "=", visitor.id)
      .execute();
    expect(new Date(updatedAt) > inDays(-1)).toBe(true);
    await stamp("session", "userId", visitor, 9.5);
    const designs = await Promise.all([author, drafter].map((user) => saveDesign(user, draftWith(""))));
    await author.call("PUT", `/api/designs/${designs[0].id}/published`, { published: true });
    writeFileSync(join(data, "word-lists", "default.txt"), "act\ncat\n");
    const cat = await saveDesign(setter, { title: "Cat", files: [{ path: "main.skit", text: CAT_RACK }] });
    const { body: puzzle } = await setter.call("POST", "/api/puzzles", { design: cat.id });
    await setBanned(storage.db, pest.id, true);
    await expireAfter(100);
    expect(await remain("user", users)).toEqual([true, true, true, true, false]);
    expect([await remain("design", designs), await remain("puzzle", [puzzle])]).toEqual([
      [true, false],
      [true],
    ]);
    expect((await pest.call("POST", "/api/members", { name: "Pest", password: "a new start" })).status).toBe(
      403,
    );
  });

  test("a finished game stays while any of its people does, and a member's unfinished one does not", async () => {
    const [member, ann, bob] = await guests("Member", "Ann", "Bob");
    await register(member);
    const games = [
      await sleeping([member, ann], { finished: true }),
      await sleeping([ann, bob], { finished: true }),
      await sleeping([member, bob]),
    ];
    await expireAfter(100);
    expect(await remain("user", [member, ann, bob])).toEqual([true, false, false]);
    expect(await remain("gameTable", games)).toEqual([true, false, false]);
    const record = JSON.stringify((await member.call("GET", `/api/players/${member.id}/games`)).body);
    expect(record).toContain(`"roomId":"${games[0].id}"`);
    expect(record).not.toContain('"Ann"');
    expect(await (await member.join(games[0].id)).request("history", { move: 0 })).toMatchObject({ move: 0 });
  });

  test("rounds at once delete each of many guests once, and none runs in an outage", async () => {
    const crowd = [];
    while (crowd.length < 120) crowd.push(await insertUser(storage.db, "Passer-by", "guest"));
    const [lines, settings] = [[], { now: () => inDays(100) }];
    expect([
      await expire(
        parts(lines, () => new Error("Away")),
        settings,
      ),
      lines,
    ]).toEqual([false, []]);
    expect(await remain("user", crowd)).not.toContain(false);
    const rounds = await Promise.all([expireAfter(100), expireAfter(100), expireAfter(100)]);
    expect(rounds.reduce((sum, line) => sum + (line?.guests ?? 0), 0)).toBe(crowd.length);
    expect(await remain("user", crowd)).not.toContain(true);
  });

  test("the first round comes at the start, and takes old invitations and dead sign-ins", async () => {
    const users = [
      await insertUser(storage.db, "From", "player"),
      await insertUser(storage.db, "To", "player"),
    ];
    const invitation = { fromId: users[0].id, toId: users[1].id, roomName: "Room", game: "words" };
    const sent = [0, 399].map((days) => ({
      ...invitation,
      roomId: `day ${days}`,
      sentAt: inDays(days).toISOString(),
    }));
    await storage.db.insertInto("invitation").values(sent).execute();
    const lines = [];
    const stop = startExpiry(parts(lines), { now: () => inDays(400) });
    await until(() => lines.length);
    await stop();
    expect(lines).toMatchObject([{ invitations: 1 }]);
    expect(lines[0].signIns).toBeGreaterThan(0);
    expect(await storage.db.selectFrom("invitation").selectAll().execute()).toEqual([sent[1]]);
    expect(await storage.db.selectFrom("session").selectAll().execute()).toEqual([]);
  });
}
