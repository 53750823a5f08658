import { standardCatalogue } from "@wardroom/games/arena";
import { bearingOf, MOUNTS, seatOf, spawnPose } from "@wardroom/physics";
import { expect, test } from "vitest";
import { signIn } from "../support/api.ts";
import { crewedArena, hold } from "../support/arena.ts";
import { button } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const { url, arrive } = await browserSuite();
const guest = (name) => signIn(url, name);
const { arenas, weapons } = standardCatalogue();

const SMALL = { viewport: { width: 480, height: 320 } };
/** In every arena, this seed leaves a clear line between the first two of four ships. */
const CLEAR_LINE = 0;

/** Counts what the page really asks of WebGL, whatever its own overlay says. */
function watchWebGl() {
  const seen = (window.seen = { frames: 0, calls: 0, mostCalls: 0, buffers: 0, programs: 0 });
  const { prototype } = WebGL2RenderingContext;
  function after(name, count) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      count(this);
      return original.apply(this, values);
    };
  }
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
    after(name, () => (seen.mostCalls = Math.max(seen.mostCalls, ++seen.calls)));
  after("clear", (context) => ((window.context = context), seen.frames++, (seen.calls = 0)));
  after("createBuffer", () => seen.buffers++);
  after("deleteBuffer", () => seen.buffers--);
  after("createProgram", () => seen.programs++);
  after("deleteProgram", () => seen.programs--);
}

/** Counts pixels of each sort in the next frame, which can be read only until the browser shows it. */
function pixelsOf(page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { width, height } = window.context.canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy.drawImage(window.context.canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const colours = new Set();
    let [kestrel, specks] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = data.subarray(at, at + 3);
      const middling = Math.abs(((at / 4) % width) / width - 0.5) < 0.15 && at > data.length / 2;
      colours.add(`${red >> 4} ${green >> 4} ${blue >> 4}`);
      if (middling && red > 130 && red > 1.4 * green && green > blue) kestrel++;
      if ([-8, 8, -8 * width, 8 * width].every((step) => green > data[at + 1 + step] + 25)) specks++;
    }
    return { colours: colours.size, kestrel, specks };
  });
}

async function spectator(id) {
  const page = await arrive("Ada", "/", SMALL);
  await page.addInitScript(watchWebGl);
  await page.goto(`/rooms/${id}`);
  return page;
}

/** Two gunships stand still and fire every weapon at each other, while two crews of bots join in. */
async function fullMatch(arena) {
  const turrets = [0, 1].flatMap((ship) => MOUNTS.map((mount) => ({ ship, seat: seatOf(ship, mount) })));
  const seats = [seatOf(0, "pilot"), seatOf(1, "pilot"), ...turrets.map(({ seat }) => seat)];
  const options = { ships: 4, arena, seed: CLEAR_LINE, hull: 60_000, fillWithBots: true };
  const { id, rooms } = await crewedArena(guest, seats, options);
  for (const ship of [0, 1]) await rooms[ship].request("pickShip", { ship, model: "gunship" });
  await rooms[0].request("start");
  function openFire() {
    turrets.forEach(({ ship }, weapon) => {
      const way = spawnPose(1 - ship, 4).position.vsub(spawnPose(ship, 4).position);
      const { yaw, pitch } = bearingOf(way, {});
      hold(rooms[2 + weapon], { fire: true, weapon, aimYaw: yaw, aimPitch: pitch });
    });
  }
  return { id, rooms, openFire };
}

test.for(arenas)("a full match in $name is drawn, in at most 100 calls", async ({ key }, { annotate }) => {
  const { id, rooms, openFire } = await fullMatch(key);
  const { state } = rooms[0];
  const page = await spectator(id);
  await expect.poll(() => page.evaluate(() => window.seen.frames)).toBeGreaterThan(2);
  const { colours, kestrel } = await pixelsOf(page);
  expect(colours).toBeGreaterThan(60);
  expect(kestrel).toBeGreaterThan(20);

  const fired = new Set();
  rooms[0].onStateChange(() =>
    state.shots.forEach(({ weapon, firedAtMs }) => firedAtMs > 0 && fired.add(weapon)),
  );
  openFire();
  await expect.poll(() => fired.size).toBe(weapons.length);
  const frames = await page.evaluate(() => window.seen.frames);
  await expect.poll(() => page.evaluate(() => window.seen.frames)).toBeGreaterThan(frames + 8);

  const { mostCalls } = await page.evaluate(() => window.seen);
  await annotate(`${mostCalls} draw calls`);
  expect(mostCalls).toBeGreaterThan(12);
  expect(mostCalls).toBeLessThanOrEqual(100);
  await Promise.all(rooms.map((room) => room.leave()));
});

test("the picture follows its settings at once, and leaving frees all that it held", async () => {
  const { id, rooms } = await crewedArena(guest, [0, 3]);
  await rooms[0].request("start");
  const page = await spectator(id);
  await button(page, "Menu").click();
  await button(page, "Sound and picture").click();

  await expect.poll(() => page.evaluate(() => window.seen.frames)).toBeGreaterThan(2);
  const { specks } = await pixelsOf(page);
  await page.getByLabel("Stars").uncheck();
  expect((await pixelsOf(page)).specks).toBeLessThan(specks - 30);

  await page.getByLabel("Show ping, corrections and frame time").check();
  const calls = page.getByLabel("Figures").getByText("Draw calls").locator("+ dd");
  await expect.poll(async () => Number(await calls.textContent())).toBeGreaterThan(5);

  // With no graphics card it starts at the lowest quality.
  const width = () => page.evaluate(() => window.context.canvas.width);
  expect(await width()).toBeLessThan(SMALL.viewport.width);
  await page.getByRole("combobox", { name: "Quality" }).selectOption("high");
  await expect.poll(width).toBe(SMALL.viewport.width);
  await page.getByRole("combobox", { name: "Quality" }).selectOption("low");
  await expect.poll(width).toBeLessThan(SMALL.viewport.width);

  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await button(page, "Leave for the lobby").click();
  await expect.poll(() => page.evaluate(() => window.context.isContextLost())).toBe(true);
  expect(await page.evaluate(() => window.seen)).toMatchObject({ buffers: 0, programs: 0 });
});
