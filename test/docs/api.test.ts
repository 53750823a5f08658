import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { matchMaker } from "@colyseus/core";
import { GAMES } from "@wardroom/rooms";
import { CLOSED, JOIN_AGAIN } from "@wardroom/rooms/protocol";
import { describe, expect, onTestFinished, test } from "vitest";
import { STATUS } from "../../apps/server/src/http/errors.ts";
import { until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import { requestsOf, routesAt } from "../support/surface.ts";

const { url, guest } = await testServer();

const root = join(import.meta.dirname, "..", "..");
const read = (...path) => readFileSync(join(root, ...path), "utf8");
const page = read("docs", "api.md");
/** The pages that it leaves some routes and messages to. */
const linked = ["accounts", "lobby", "voice", "records", "moderation"].filter((name) =>
  page.includes(`](${name}.md`),
);
const reference = [page, ...linked.map((name) => read("docs", `${name}.md`))].join("\n");
const firstCells = Array.from(reference.matchAll(/^\| (.*?) +\|/gm), ([, cell]) => cell).join();
const lacking = (names) => names.filter((name) => !firstCells.includes(`\`${name}\``));

describe("the reference", () => {
  test("has every route, and no other", async () => {
    const routes = (await routesAt(url)).filter((route) => / \/(api\/|\w+z$)/.test(route));
    const documented = Array.from(reference.matchAll(/`([A-Z]+ \/[\w/:-]+)/g), ([, route]) => route);
    expect([...new Set(documented)].sort()).toEqual(routes);
  });

  test.each(["lobby", ...GAMES.map(({ name }) => name)])("has every request of %s", async (game) => {
    const ada = await guest("Ada");
    const names = requestsOf(game === "lobby" ? (await ada.joinLobby()).roomId : await ada.create({ game }));
    expect(names).toContain("chat");
    expect(lacking(names)).toEqual([]);
  });

  test("has every message that a room sends", () => {
    const protocol = ["room", "lobby", "table", "voice", "arena-messages"]
      .map((name) => read("packages", "rooms", "src", "protocol", `${name}.ts`))
      .join("");
    const names = [...protocol.matchAll(/^export interface (?:\w+Messages|Post)\b.*?^\}/gms)].flatMap(
      ([body]) => Array.from(body.matchAll(/^ {2}(\w+):/gm), ([, name]) => name),
    );
    expect(names).toEqual(expect.arrayContaining(["chatHistory", "seeks", "voiceEnded", "notice"]));
    expect(lacking(names)).toEqual([]);
  });

  test("has every error with its status, and every close code", () => {
    for (const [error, status] of Object.entries(STATUS))
      expect(page).toMatch(new RegExp(`^\\| \`${error}\` +\\| ${status}`, "m"));
    for (const code of [...Object.values(CLOSED), JOIN_AGAIN]) expect(page).toContain(String(code));
  });
});

describe("the example bot", () => {
  function runBot(roomId) {
    const running = promisify(execFile)(process.execPath, [join(root, "examples", "bot.js"), url, roomId]);
    onTestFinished(() => void running.child.kill());
    return running;
  }

  test("plays to the end, and sends a move again after a drop, whether or not it was stored", async () => {
    const host = await guest("Host");
    const id = await host.create({ game: "sequence" });
    const room = await host.join(id);
    await room.request("addBot", { seat: 0, level: "normal" });

    const inside = matchMaker.getLocalRoomById(id);
    const move = inside.move.bind(inside);
    const sent = [];
    inside.move = async (user, ask, action) => {
      const count = sent.push({ ask, action });
      if (count !== 1) await move(user, ask, action);
      if (count === 1 || count === 3) inside.clientsOf(user.id).forEach(({ ref }) => ref.terminate());
    };

    const bot = runBot(id);
    await until(() => room.state.seats.get("1").name === "Example bot");
    await room.request("start");
    const { stdout, stderr } = await bot;
    await until(() => room.state.phase === "over");
    expect(stdout).toBe(`The game is over: ${room.state.outcome}\n`);
    expect(stderr.match(/Joining again/g)).toHaveLength(2);
    expect(stderr).not.toMatch(/moved on/);
    expect([sent[1], sent[3]]).toEqual([sent[0], sent[2]]);
  });

  test("says why it cannot join", async () => {
    await expect(runBot("nowhere")).rejects.toMatchObject({
      code: 1,
      stderr: "That room has closed, or the link is wrong.\n",
    });
  });
});
