import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { matchMaker } from "@colyseus/core";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { call, signIn } from "../../support/api.ts";
import { refusalOf } from "../../support/arena.ts";
import { testServer } from "../../support/server.ts";
import { playMoves, sql, startedTable } from "../../support/table.ts";

const PEOPLE = 2;
export const { url, data, workers } = await testServer({
  peoplePerAddress: PEOPLE,
  trustProxy: ["loopback"],
});

/** The figures of each row of the table in the docs. They are what each test holds the server to. */
export const ROWS = new Map(
  readFileSync(new URL("../../../docs/limits.md", import.meta.url), "utf8")
    .split("\n## ")[0]
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()))
    .filter(([, , limit]) => /\d/.test(limit ?? ""))
    .map(([, what, limit]) => [
      what,
      Array.from(
        limit.matchAll(/(\d[\d,]*)( × people)?/g),
        ([, figure, scales]) => Number(figure.replaceAll(",", "")) * (scales ? PEOPLE : 1),
      ),
    ]),
);
export const tested = new Set();
export function limit(what, check) {
  tested.add(what);
  test(what, () => check(...ROWS.get(what)));
}

let addresses = 0;
/** These addresses are only ever written in a header. */
export const newAddress = () => `198.18.${++addresses >> 8}.${addresses & 255}`;
export const from = (address = newAddress()) => ({ "x-forwarded-for": address });
export const guest = async (name = "Ada", address = newAddress()) => ({
  ...(await signIn(url, name, from(address))),
  address,
});
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const crowd = (count, name = "Guest") =>
  Promise.all(times(count, (index) => guest(`${name} ${index}`)));
export const refusal = (status, message) => ({
  status,
  body: { error: expect.any(String), message: expect.stringMatching(message) },
});
export const statusesOf = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();
export const createElsewhere = ({ token }, body) =>
  call(url, "POST", "/api/rooms", { token, body, headers: from() });
export const TABLE = { game: "sequence" };

export async function ownRoom(request = TABLE) {
  const host = await guest("Host");
  const id = await host.create(request);
  return { host, id, room: await host.join(id), inside: matchMaker.getLocalRoomById(id) };
}

export async function admin() {
  const user = await guest("Admin");
  sql(data, "update user set role = 'admin', nameKey = id where id = ?", user.id);
  return user;
}

/** Copies a row `count` times, under new ids. `changes` are SQL, by column. */
export function copyRow(table, id, count, changes = {}) {
  const columns = sql(data, `select name from pragma_table_info('${table}')`).map(({ name }) => name);
  const values = columns.map((column) => ({ id: "id || '-' || n", ...changes })[column] ?? column);
  const numbers = `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${count})`;
  sql(data, `${numbers} insert into ${table} select ${values} from ${table}, numbers where id = ?`, id);
}

/** A socket with nothing of the SDK about it. It resolves with the socket, or with the refusal of its upgrade. */
export async function upgrade({ processId, roomId, sessionId }, headers) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`, {
    headers,
  });
  onTestFinished(() => socket.terminate());
  // What the server says first can arrive with the upgrade itself.
  socket.greeting = new Promise((resolve) => socket.once("message", resolve));
  socket.closing = new Promise((resolve) => socket.once("close", (...details) => resolve(details)));
  return new Promise((resolve) => {
    socket.on("error", () => undefined).on("open", () => resolve(socket));
    socket.on("unexpected-response", async (_, answer) =>
      resolve({ status: answer.statusCode, body: await json(answer) }),
    );
  });
}
export const reservation = async (user, path = "/api/lobby/join") => (await user.call("POST", path)).body;

const newBystanders = async () => (await startedTable(guest, [0, 1], { hidden: true })).rooms;
let bystanders = await newBystanders();

afterEach(async () => {
  vi.restoreAllMocks();
  const { moves } = bystanders[0].state;
  await playMoves(bystanders, 1);
  expect(bystanders[0].state.moves).toBe(moves + 1);
  if (bystanders[0].state.phase === "over") bystanders = await newBystanders();
});

/** Sends twice a burst at once. The burst passes, and then no more than the time that it took allows. */
export async function expectBurst(burst, perSecond, reason, ask) {
  const startedAtMs = performance.now();
  const reasons = await Promise.all(times(2 * burst, (index) => refusalOf(ask(index))));
  const refilled = (perSecond * (performance.now() - startedAtMs)) / 1000;
  const passed = reasons.filter((each) => !reason.test(each));
  expect(passed).toEqual(Array(passed.length).fill("(it was not refused)"));
  expect(passed.length).toBeGreaterThanOrEqual(burst);
  expect(passed.length).toBeLessThanOrEqual(burst + refilled);
}
