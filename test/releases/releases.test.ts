import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { call } from "../support/api.ts";
import { serve } from "../support/command.ts";
import { sql, viewOf } from "../support/table.ts";
import { enter, play, playsOf } from "./play.ts";

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

test("this release has left a database for later ones", () => {
  expect(RELEASES).toContain(manifest.version);
});

describe.each(RELEASES)("the database of %s", (release) => {
  const folder = join(import.meta.dirname, release);
  const { member, guest, design, tables, finished, puzzle } = JSON.parse(
    readFileSync(join(folder, "facts.json"), "utf8"),
  );
  let url;
  const get = async (path) => (await call(url, "GET", path, { token: member.token })).body;

  beforeAll(async () => {
    const data = mkdtempSync(join(tmpdir(), "wardroom-"));
    copyFileSync(join(folder, "wardroom.sqlite"), join(data, "wardroom.sqlite"));
    // The file grows older every day, and neither its sign-ins nor its tables may run out.
    sql(data, "update session set expiresAt = ?", new Date(Date.now() + 3_600_000).toISOString());
    const server = await serve({ data, flags: ["--expire-days", "0"] });
    url = server.url;
    return async () => {
      await server.stop();
      rmSync(data, { recursive: true });
    };
  });

  test("its password, cookie and tokens sign the same people in", async () => {
    const { name, password, cookie } = member;
    const answers = await Promise.all([
      call(url, "POST", "/api/session", { body: { name, password } }),
      call(url, "GET", "/api/session", { headers: { cookie } }),
      call(url, "GET", "/api/session", { token: guest.token }),
    ]);
    expect(answers.map(({ body }) => body.user.id)).toEqual([member.id, member.id, guest.id]);
  });

  test.each(tables)(
    "its $game table plays on, and shows its past",
    async ({ id, moves, designTitle, hands }) => {
      const rooms = await Promise.all([member, guest].map(({ token }) => enter(url, token, id)));
      expect(rooms[0].state.toJSON()).toMatchObject({ phase: "playing", moves, designTitle });
      const before = rooms.map(viewOf);
      expect(before.map(({ own: [{ own }] }) => own.hand ?? own.rack)).toEqual(hands);
      await play(rooms, 4);
      expect(rooms[0].state.moves).toBe(moves + 4);
      expect((await rooms[0].request("history", { move: moves })).shared).toEqual(before[0].shared);
    },
  );

  test("its finished game keeps its rating and its replay", async () => {
    expect((await get(`/api/players/${member.id}`)).ratings).toMatchObject([{ rating: member.rating }]);
    expect(JSON.stringify(await get(`/api/players/${member.id}/games`))).toContain(`"roomId":"${finished}"`);
    const room = await enter(url, member.token, finished);
    expect(JSON.parse(room.state.outcome).winners).toEqual([0]);
    expect(await room.request("history", { move: 1 })).toMatchObject({ move: 1 });
  });

  test("its design opens a new table", async () => {
    const saved = await get(`/api/designs/${design.id}`);
    expect(saved).toMatchObject(design);
    const body = { game: saved.game, options: { design: design.id } };
    const { id } = (await call(url, "POST", "/api/rooms", { token: member.token, body })).body;
    expect((await enter(url, member.token, id)).state.designTitle).toBe(design.title);
  });

  test("its puzzle is judged by the words that it was made with", async () => {
    const { tiles } = playsOf(await get(`/api/puzzles/${puzzle}`)).at(-1);
    const attempt = await call(url, "POST", `/api/puzzles/${puzzle}/attempts`, {
      token: member.token,
      body: { tiles },
    });
    expect(attempt).toMatchObject({ status: 200, body: { counted: true } });
  });
});
