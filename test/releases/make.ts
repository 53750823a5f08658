// Plays an evening on the built server, and keeps its database in a folder named after this release.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BOARD_GAMES } from "@wardroom/games";
import { format, resolveConfig } from "prettier";
import manifest from "../../package.json" with { type: "json" };
import { call, signIn } from "../support/api.ts";
import { serve } from "../support/command.ts";
import { draftWith, saveDesign } from "../support/designs.ts";
import { PASSWORD, register, resign } from "../support/members.ts";
import { sql, viewOf } from "../support/table.ts";
import { allSee, play, WORDS } from "./play.ts";

const MOVES = 6;
const CAT_RACK =
  'cat: {\n @extend: { value: classic, explicit-overwrite-only: true },\n words: { rack: "CAT" }\n}';

async function gameOf(users, request) {
  const id = await users[0].create({ game: "sequence", seats: users.length, ...request });
  const rooms = await Promise.all(users.map((user) => user.join(id)));
  for (const [seat, room] of rooms.entries()) await room.request("sit", { seat });
  await rooms[0].request("start");
  await allSee(rooms, ({ phase }) => phase === "playing");
  return { id, rooms };
}

async function evening(url) {
  const member = await register(await signIn(url, "Ada"));
  const rival = await register(await signIn(url, "Bert"));
  const guest = await signIn(url, "Cleo");
  const session = await call(url, "POST", "/api/session", {
    body: { name: member.name, password: PASSWORD },
  });
  const design = await saveDesign(member, draftWith("points-to-win: 7", "Seven points"));

  const tables = [];
  for (const { name: game } of BOARD_GAMES) {
    const options = game === design.game ? { design: design.id } : {};
    const { id, rooms } = await gameOf([member, guest], { game, options });
    await play(rooms, MOVES);
    const { moves, designTitle } = rooms[0].state;
    const hands = rooms.map((room) => viewOf(room).own[0].own).map(({ hand, rack }) => hand ?? rack);
    tables.push({ id, game, moves, designTitle, hands });
  }

  const rated = await gameOf([member, rival]);
  await play(rated.rooms, MOVES);
  await resign(rated, 1);
  const [{ rating }] = (await member.call("GET", `/api/players/${member.id}`)).body.ratings;

  const cat = await saveDesign(guest, { title: "Cat", files: [{ path: "main.skit", text: CAT_RACK }] });
  const puzzle = await guest.call("POST", "/api/puzzles", { design: cat.id });
  if (puzzle.status !== 200) throw new Error(puzzle.body.message);

  const cookie = session.headers.getSetCookie()[0].split(";")[0];
  return {
    member: { id: member.id, name: member.name, token: member.token, password: PASSWORD, cookie, rating },
    guest: { id: guest.id, name: guest.name, token: guest.token },
    design: { id: design.id, title: design.title, files: design.files },
    tables,
    finished: rated.id,
    puzzle: puzzle.body.id,
  };
}

const data = mkdtempSync(join(tmpdir(), "wardroom-"));
try {
  mkdirSync(join(data, "word-lists"));
  writeFileSync(join(data, "word-lists", "default.txt"), WORDS.join("\n"));
  const server = await serve({ data, env: { DATABASE_URL: "", REDIS_URL: "" } });
  const facts = await evening(server.url).finally(server.stop);

  const folder = join(import.meta.dirname, manifest.version);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  sql(data, "vacuum into ?", join(folder, "wardroom.sqlite"));
  const filepath = join(folder, "facts.json");
  writeFileSync(
    filepath,
    await format(JSON.stringify(facts), { ...(await resolveConfig(filepath)), filepath }),
  );
  console.log(`Wrote ${folder}`);
} finally {
  rmSync(data, { recursive: true });
}
