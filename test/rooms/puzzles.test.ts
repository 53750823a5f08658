import { matchMaker } from "@colyseus/core";
import { lexiconOf, listPlays } from "@wardroom/games/words";
import { describe, expect, test } from "vitest";
import { call } from "../support/api.ts";
import { saveDesign } from "../support/designs.ts";
import { testServer } from "../support/server.ts";
import { playMoves, sql, startedTable, viewOf, sqliteTest } from "../support/table.ts";
import { defaultGraph } from "../support/words.ts";

let now = "2030-01-01T12:00Z";
const { url, guest, data } = await testServer({ now: () => new Date(now) });

const nobody = { call: (method, path, body) => call(url, method, path, { body }) };
const get = async (user, path) => (await user.call("GET", `/api/puzzles/${path}`)).body;
const share = (user, request) => user.call("POST", "/api/puzzles", request);
const attempt = (user, { id }, { tiles }) => user.call("POST", `/api/puzzles/${id}/attempts`, { tiles });
const playsOf = ({ kit, board, rack }) => listPlays(kit, lexiconOf(defaultGraph()), board, rack);

function designWith(changes) {
  const text = `mine: {\n @extend: { value: classic, explicit-overwrite-only: true },\n words: { ${changes} }\n}`;
  return { title: "Mine", files: [{ path: "main.skit", text }] };
}

describe("the daily puzzle", () => {
  test("a crowd gets the same one, which holds no answer, and it keeps its link after its day", async () => {
    now = "2030-02-01T23:59:59Z";
    const [first, ...others] = await Promise.all(Array.from({ length: 5 }, () => get(nobody, "today")));
    expect(others).toEqual(Array(4).fill(first));
    expect(Object.keys(first).sort()).toEqual(["board", "day", "first", "id", "kit", "rack", "title"]);
    expect(first).toMatchObject({ day: "2030-02-01", first: null });
    expect((await nobody.call("GET", "/api/puzzles/2030-02-02")).status).toBe(404);

    now = "2030-02-02T00:00:00Z";
    const next = await get(nobody, "today");
    expect(next.day).toBe("2030-02-02");
    expect(next.board).not.toEqual(first.board);
    expect(await get(nobody, first.id)).toEqual(first);
    const late = await attempt(await guest("Late"), first, playsOf(first)[0]);
    expect(late).toMatchObject({ status: 200, body: { counted: false } });
    expect(await get(nobody, `${first.id}/scores`)).toEqual({ count: 0, best: [] });
  });

  sqliteTest("if another process stores the day's first, that one stands", async () => {
    now = "2030-03-01T12:00Z";
    sql(
      data,
      `create trigger rival before insert on puzzle when new.id != 'abc' begin
         insert into puzzle values ('abc', new.day, null, 'Rival', new.position, new.wordsHash, new.createdAt);
       end`,
    );
    const today = await get(nobody, "today");
    sql(data, "drop trigger rival");
    expect(today).toMatchObject({ id: "abc", title: "Rival" });
  });

  test("only a signed-in user's first legal attempt counts, even of two at once", async () => {
    now = "2030-04-01T12:00Z";
    const [ann, bob] = [await guest("Ann"), await guest("Bob")];
    const puzzle = await get(ann, "today");
    const plays = playsOf(puzzle);
    const [best, worst] = [plays[0], plays.at(-1)];

    expect((await attempt(nobody, puzzle, best)).body).toMatchObject({
      counted: false,
      review: { ranks: [1] },
    });
    expect((await attempt(ann, puzzle, { tiles: [] })).status).toBe(400);
    const { body: first } = await attempt(ann, puzzle, worst);
    expect(first).toMatchObject({ counted: true, play: worst });
    expect((await attempt(ann, puzzle, best)).body.counted).toBe(false);
    const both = await Promise.all([attempt(bob, puzzle, best), attempt(bob, { id: "today" }, best)]);
    expect(both.map(({ body }) => body.counted).sort()).toEqual([false, true]);

    expect([(await get(ann, "today")).first, (await get(nobody, "today")).first]).toEqual([first, null]);
    expect(await get(ann, "today/scores")).toEqual({
      count: 2,
      best: [
        { name: "Bob", score: best.score, own: false },
        { name: "Ann", score: worst.score, own: true },
      ],
    });
    sql(data, "update user set bannedAt = ? where id = ?", now, bob.id);
    expect(await get(nobody, "today/scores")).toMatchObject({
      count: 1,
      best: [{ name: "Ann", own: false }],
    });
  });
});

describe("sharing", () => {
  test("a design's puzzle outlives it, and a word that is not in the list is no attempt", async () => {
    const author = await guest("Author");
    const design = await saveDesign(author, designWith('rack: "CAT"'));
    const { body: puzzle } = await share(author, { design: design.id });
    expect(puzzle).toMatchObject({ title: "Mine", rack: "CAT", day: null });
    await author.call("DELETE", `/api/designs/${design.id}`);

    const across = (word) => ({ tiles: [...word].map((letter, index) => ({ square: 112 + index, letter })) });
    expect(await attempt(author, puzzle, across("TCA"))).toMatchObject({
      status: 400,
      body: { message: "TCA is not in the word list." },
    });
    expect((await attempt(author, puzzle, across("CAT"))).body).toMatchObject({
      counted: true,
      play: { score: 10 },
    });
  });

  test("a single rack is shared as it was before the answers, by those whom its door lets in", async () => {
    const request = { game: "words", seats: 1, options: { mode: "puzzle" }, password: "sesame" };
    const { id, guests, rooms } = await startedTable(guest, [0], request);
    const { shared } = viewOf(rooms[0]);
    expect((await share(guests[0], { room: id })).status).toBe(400);
    await playMoves(rooms, 1);
    await matchMaker.getLocalRoomById(id).sleep();

    const { body: puzzle } = await share(guests[0], { room: id });
    expect(puzzle).toMatchObject({ board: shared.board, rack: shared.step.rack });
    expect((await share(guests[0], { room: id })).body).toEqual(puzzle);
    expect((await share(await guest("Stranger"), { room: id })).status).toBe(403);
    await guests[0].call("DELETE", `/api/rooms/${id}`);
    expect((await attempt(nobody, puzzle, playsOf(puzzle)[0])).status).toBe(200);
  });

  test("what cannot be a puzzle is refused with the reason", async () => {
    const user = await guest("Cy");
    const hopeless = await saveDesign(user, designWith('rack: "VV"'));
    const speed = await startedTable(guest, [0], { game: "words", seats: 1, options: { mode: "speed" } });
    await playMoves(speed.rooms, 1);
    const cases = [
      [nobody, {}, 401, "Sign in"],
      [user, { design: "gone" }, 404, "design"],
      [user, { design: hopeless.id }, 400, "no play"],
      [user, { design: "pocket", room: speed.id }, 400, "not both"],
      [user, { room: "gone" }, 404, "room"],
      [user, { room: speed.id }, 400, "Only a single rack"],
      [user, { room: await user.create() }, 400, "not a table of words"],
    ];
    for (const [who, request, status, reason] of cases)
      expect(await share(who, request)).toMatchObject({
        status,
        body: { message: expect.stringContaining(reason) },
      });
    expect((await share(user, {})).body.rack).toHaveLength(7);
  });
});

describe("on another site", () => {
  test("the bare puzzle may be framed, and nothing else", async () => {
    const embed = await fetch(`${url}/embed/puzzles/today`);
    expect([embed.status, embed.headers.get("x-frame-options")]).toEqual([200, null]);
    expect(embed.headers.get("content-security-policy")).toMatch("frame-ancestors *;");
    expect(embed.headers.get("cross-origin-resource-policy")).toBe("cross-origin");

    const pages = [
      "/",
      "/rooms/a",
      "/workshop",
      "/workshop/a",
      "/puzzles/today",
      "/puzzles/from/a",
      "/replay",
    ];
    const others = [
      "/api/puzzles/today",
      "/api/rooms",
      "/healthz",
      "/assets/a.js",
      "/embed.html",
      "/embed/puzzles",
    ];
    for (const path of [...pages, ...others, "/embed/puzzles/a/b", "/embed/puzzles/%E0"]) {
      const { status, headers } = await fetch(url + path);
      if (pages.includes(path)) expect(status, path).toBe(200);
      expect(headers.get("x-frame-options"), path).toBe("DENY");
      expect(headers.get("content-security-policy"), path).toMatch("frame-ancestors 'none'");
    }
  });

  test("the frame may send an attempt and the site round it may not, and no cookie is ever set", async () => {
    const { token, id } = await guest("Reader");
    // So old that any other route would renew its cookie.
    sql(
      data,
      "update session set expiresAt = ? where userId = ?",
      new Date(Date.now() + 60_000).toISOString(),
      id,
    );
    const { tiles } = playsOf(await get(nobody, "today"))[0];
    const from = (origin) =>
      call(url, "POST", "/api/puzzles/today/attempts", { token, body: { tiles }, headers: { origin } });
    expect((await from("https://blog.example")).status).toBe(403);
    const answers = [await from(url), await call(url, "GET", "/api/puzzles/today", { token })];
    for (const { status, headers } of answers) expect([status, headers.getSetCookie()]).toEqual([200, []]);
    expect((await call(url, "GET", "/api/rooms", { token })).headers.getSetCookie()).toHaveLength(1);
  });
});
