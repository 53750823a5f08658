// Draws the README's pictures, from real games on the built server.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newPose, seededRandom, toHull } from "@wardroom/physics";
import { readPose } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import { joinInTurn, signIn } from "../support/api.ts";
import { serve } from "../support/command.ts";
import { awaitedSeats, rulesOf, viewOf } from "../support/table.ts";
import { openBrowser } from "./browser.ts";
import { fightBegun } from "./crew.ts";

const FOLDER = join(import.meta.dirname, "..", "..", "docs", "pictures");
const NAMES = ["Skipper", "Bosun", "Purser", "Cook"];
const TABLES = [
  { game: "pioneers", seats: 4, moves: 170, isRipe: ({ legal }) => legal.end },
  { game: "sequence", seats: 3, moves: 33 },
  { game: "words", seats: 2, moves: 13 },
];
/** Within a connection's limit on requests. */
const MOVE_MS = 30;
/** For textures to load and pieces to settle. */
const SETTLE_MS = 2500;

const server = await serve();
const browser = await openBrowser(server.url);

async function pageOf({ token }, id) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    extraHTTPHeaders: { authorization: `Bearer ${token}` },
  });
  await page.goto(`/rooms/${id}`);
  return page;
}

async function save(page, game) {
  await page.screenshot({ path: join(FOLDER, `${game}.jpg`), quality: 85 });
  await page.close();
}

/** Scripts play every seat, and stop in the middle of the game at the first one's turn. */
async function drawTable({ game, seats, moves, isRipe = () => true }) {
  const guests = await Promise.all(NAMES.slice(0, seats).map((name) => signIn(server.url, name)));
  const id = await guests[0].create({ game, seats, name: "Friday night" });
  const rooms = await joinInTurn(guests, id);
  for (const [seat, room] of rooms.entries()) await room.request("sit", { seat });
  await rooms[0].request("start");
  const rules = rulesOf(game, { seats, options: JSON.parse(rooms[0].state.options) });
  const random = seededRandom(1);
  for (let move = 0; ; move++) {
    do await sleep(MOVE_MS);
    while (rooms.some(({ state }) => state.phase === "waiting" || state.moves < move));
    const [seat] = awaitedSeats(rooms[0]);
    const room = rooms[seat];
    const { shared, own } = viewOf(room);
    if (move >= moves && seat === 0 && isRipe(own[0].own)) break;
    const action = rules.bot("normal", { ...own[0], shared }, random);
    await room.request("move", { ask: room.state.asks.get(String(seat)).id, action });
  }
  const page = await pageOf(guests[0], id);
  await page.locator("canvas").waitFor();
  await sleep(SETTLE_MS);
  await save(page, game);
}

function isCloseAhead([own, ...enemies]) {
  const pose = readPose(own, newPose());
  return enemies.some((enemy) => {
    const way = toHull(pose, new Vec3().copy(enemy).vsub(pose.position), new Vec3());
    return way.normalize() < 130 && way.z < -0.85;
  });
}

/** A pilot lies still among bots, until one of them comes close. */
async function drawArena() {
  const pilot = await signIn(server.url, NAMES[0]);
  const id = await pilot.create({ game: "arena", seats: 12, options: { seed: 3, hull: 4000 } });
  const room = await pilot.join(id);
  await room.request("sit", { seat: 0 });
  const page = await pageOf(pilot, id);
  await room.request("start");
  await fightBegun(page);
  await page.keyboard.press("h");
  while (!isCloseAhead(room.state.ships)) {
    if (room.state.phase !== "playing") throw new Error("No ship came close. Try again.");
    await new Promise((resolve) => room.onStateChange.once(resolve));
  }
  await save(page, "arena");
}

try {
  for (const table of TABLES) await drawTable(table);
  await drawArena();
} finally {
  await browser.close();
  await server.stop();
}
process.exit();
