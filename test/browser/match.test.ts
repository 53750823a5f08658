import { expect, test } from "vitest";
import { signIn } from "../support/api.ts";
import { crewedArena, hold, OPEN_FIELD, seatsOf, until } from "../support/arena.ts";
import { openRelay } from "../support/relay.ts";
import { expectAccessible } from "./access.ts";
import { LAN_NAME } from "./browser.ts";
import {
  button,
  drawOnly,
  fightBegun,
  gauge,
  markerOf,
  readyWeapon,
  scoresOn,
  sit,
  takeTurret,
} from "./crew.ts";
import { browserSuite } from "./suite.ts";

const { url, origin, arrive, errors } = await browserSuite({}, { paints: false });
const guest = (name) => signIn(url, name);

/** Five pages are drawn in software at once, so each is small and coarse. */
const PLAIN = { name: "wardroom:arena", value: JSON.stringify({ quality: "low", music: false }) };
const SMALL = {
  viewport: { width: 480, height: 400 },
  deviceScaleFactor: 0.4,
  storageState: { cookies: [], origins: [{ origin, localStorage: [PLAIN] }] },
};

test("two crews fight with keys and mouse, a fifth page watches, and all five see one winner", async () => {
  const ada = await arrive("Ada", "/", SMALL);
  const id = await ada.evaluate(
    async (request) => {
      const init = {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(request),
      };
      return (await (await fetch("/api/rooms", init)).json()).id;
    },
    { game: "arena", options: { hull: 100, fillWithBots: false, seed: OPEN_FIELD, closeAfterSeconds: 3600 } },
  );
  await ada.getByRole("link", { name: "Watch" }).click();
  const link = await ada.getByLabel("Link to this room").inputValue();
  expect(new URL(link)).toMatchObject({ hostname: LAN_NAME, pathname: `/rooms/${id}` });
  const pages = [ada];
  for (const name of ["Bo", "Cy", "Di", "Ed"]) pages.push(await arrive(name, link, SMALL));
  const [, bo, cy, di, ed] = pages;
  await sit(ada, "Kestrel Pilot");
  await sit(bo, "Kestrel Upper gunner");
  await sit(cy, "Heron Pilot");
  await sit(di, "Heron Lower gunner");
  await button(ada, "Start the match").click();
  await Promise.all(pages.map(fightBegun));
  await drawOnly(pages, [ed]);
  await ed.getByRole("button", { name: "Follow Heron" }).click();
  await ed.getByText("Watching Heron").waitFor();

  // Each pilot flies a stretch and stops. Their gunner rides along.
  for (const [pilot, gunner] of [
    [ada, bo],
    [cy, di],
  ]) {
    await drawOnly(pages, [pilot, gunner]);
    // In taps, because a slow page that held the key would ram the enemy before it let go.
    const speedAfterTap = () => pilot.keyboard.press("+").then(() => gauge(gunner, "Speed"));
    await expect.poll(speedAfterTap).toBeGreaterThan(10);
    await pilot.keyboard.press("a");
    await expect.poll(() => gauge(gunner, "Speed")).toBe(0);
  }

  // Ada turns the ship away, so Bo has to find the enemy with the mouse.
  await drawOnly(pages, [ada, bo]);
  const track = await takeTurret(bo);
  await ada.keyboard.down("<");
  await expect.poll(async () => (await markerOf(bo, ".enemy")).x).toBeGreaterThan(15);
  await ada.keyboard.up("<");
  await drawOnly(pages, [bo]);
  await bo.keyboard.press("2");
  const results = pages.map((page) => page.getByLabel("Results"));
  while ((await results[1].count()) === 0) {
    if ((await track()) < 3) await bo.keyboard.down(" ");
    else await bo.keyboard.up(" ");
  }

  for (const result of results) {
    expect(await result.getByRole("heading").textContent()).toBe("Kestrel wins");
    await result.getByRole("row", { name: "Heron Shot down by Kestrel" }).waitFor();
  }
  const scores = await scoresOn(ed);
  await expectAccessible(ed);
  expect(scores.map(({ Player, Kills }) => [Player, Kills])).toEqual([
    ["Bo Upper gunner", "1"],
    ["Ada Pilot", "0"],
    ["Cy Pilot", "0"],
    ["Di Lower gunner", "0"],
  ]);
  expect(Number(scores[0].Damage)).toBeGreaterThanOrEqual(100);
  expect(scores.map(({ Accuracy }) => Accuracy)).toEqual([
    expect.stringMatching(/^[1-9]\d*%$/),
    "–",
    "–",
    "–",
  ]);
  expect(await results[3].locator("[aria-current] th").textContent()).toBe("Di Lower gunner");
  const verdicts = await Promise.all(results.map((result) => result.locator(".eyebrow").textContent()));
  expect(verdicts).toEqual(["Victory", "Victory", "Defeat", "Defeat", "Match over"]);

  await drawOnly(pages, [ada, di]);
  await button(di, "Rematch").click();
  await ada.getByText("Pilot of Kestrel").waitFor();
  expect(await gauge(ada, "Heron’s hull")).toBe(100);
});

test("a gunner fires with the mouse, chats without firing, and leaves by the menu", async () => {
  const { id, rooms } = await crewedArena(guest, [0, 3], { hull: 60_000 });
  const [pilot, enemy] = rooms;
  const page = await arrive("Bo", `/rooms/${id}?seat=1`);
  await page.getByText("You are aboard").waitFor();
  await pilot.request("start");
  await fightBegun(page);
  await readyWeapon(page).getByText("Machine gun").waitFor();

  await page.keyboard.press("Enter");
  await button(page, "To all").click();
  await page.keyboard.type("<b>a s 2</b>");
  await page.keyboard.press("Enter");
  await page.getByRole("log").getByText("<b>a s 2</b>").waitFor();
  await expect.poll(() => pilot.heard.chat).toMatchObject([{ to: "crew", text: "<b>a s 2</b>" }]);
  expect([enemy.heard.chat, pilot.state.shotCount]).toEqual([[], 0]);

  await page.keyboard.press("F2");
  const track = await takeTurret(page);
  await expect.poll(track).toBeLessThan(2);
  expect(await markerOf(page, ".lead")).toMatchObject({ offScreen: false });
  const { shield } = pilot.state.ships[1];
  await page.mouse.down();
  await expect.poll(() => pilot.state.ships[1].shield).toBeLessThan(shield);
  await page.waitForFunction(() => document.querySelector(".hit.on-shield").getAnimations().length > 0);
  await page.mouse.up();
  expect(await page.evaluate(() => document.pointerLockElement?.className)).toBe("surface");

  // With the view held steady, the enemy stays put while the ship spins. Then it swings off the screen.
  await page.keyboard.press("s");
  hold(pilot, { yaw: 1 });
  await expect.poll(() => Math.abs(pilot.state.ships[0].qy)).toBeGreaterThan(0.7);
  expect(Math.abs((await markerOf(page, ".enemy")).x)).toBeLessThan(5);
  await page.keyboard.press("s");
  await expect.poll(async () => (await markerOf(page, ".enemy")).offScreen).toBe(true);

  await page.keyboard.press("Escape");
  await button(page, "Leave for the lobby").click();
  await page.getByRole("heading", { name: "Rooms" }).waitFor();
  await expect.poll(() => pilot.state.seats.get("1").holder).toBe("nobody");
});

test("a spectator takes a bot's seat, and then marks and swaps with the crew", async () => {
  const { id, rooms } = await crewedArena(guest, [0, 3], { hull: 60_000 });
  const [mate, enemy] = rooms;
  await mate.request("addBot", { seat: 1, level: "easy" });
  await mate.request("start");
  const page = await arrive("Ada", `/rooms/${id}`, { ...SMALL, viewport: { width: 800, height: 500 } });
  await fightBegun(page);

  await button(page, "Free camera").click();
  await page.getByLabel("Gauges").waitFor({ state: "detached" });
  await page.locator(".enemy", { hasText: "Kestrel" }).locator(".name").waitFor();
  await button(page, "Follow Kestrel").click();
  expect(await page.getByRole("button", { name: "Take the pilot’s seat" }).count()).toBe(0);
  await page.getByRole("button", { name: "Take the upper gunner’s seat" }).click();
  await page.getByText("Upper gunner of Kestrel").waitFor();

  // A click on the HUD leaves Space to the gun.
  await page.getByLabel("Weapons").getByText("Laser").click();
  await readyWeapon(page).getByText("Laser").waitFor();
  await page.keyboard.down(" ");
  await expect.poll(() => gauge(page, "Power")).toBeLessThan(100);
  await page.keyboard.up(" ");

  await button(page, "Mark Heron").click();
  await expect.poll(() => mate.heard.marked).toEqual([{ ship: 1, by: "Ada" }]);
  await mate.request("mark", { ship: 1 });
  await page.locator(".enemy.marked").getByText("Seat 0").waitFor({ state: "attached" });
  await button(page, "Mark Heron").click();
  await page.locator(".enemy.marked").waitFor({ state: "detached" });
  expect(enemy.heard.marked).toEqual([]);

  // An empty turret is hers at once. A person has to agree.
  await page.getByRole("button", { name: "Swap with the lower gunner" }).click();
  await page.getByText("Lower gunner of Kestrel").waitFor();
  await page.getByRole("button", { name: "Swap with the pilot" }).click();
  await expect.poll(() => mate.state.swaps.toJSON()).toEqual({ 2: 0 });
  await page.getByRole("button", { name: "Withdraw the offer" }).click();
  await expect.poll(() => mate.state.swaps.size).toBe(0);
  await mate.request("swap", { seat: 2 });
  await page.getByText("Seat 0 offers you the pilot’s seat.").waitFor();
  await button(page, "Swap").click();
  await page.getByText("Pilot of Kestrel").waitFor();
  await expect.poll(() => seatsOf(enemy).slice(0, 3)).toEqual(["Ada", "", "Seat 0"]);
  await page.getByLabel("Upper gunner", { exact: true }).getByText("No gunner").waitFor();
  await page.getByLabel("Lower gunner", { exact: true }).getByText("Heron in arc").waitFor();

  // A bot aboard Heron opens fire.
  const attacker = page.locator(".attacker:not([hidden])");
  expect(await attacker.count()).toBe(0);
  await mate.request("addBot", { seat: 4, level: "hard" });
  await attacker.waitFor({ state: "attached" });

  await page.keyboard.press("F4");
  await expect
    .poll(() => page.getByLabel("Figures").textContent())
    .toMatch(/Ping\d+ msCorrection[\d.]+ mFrame[\d.]+ ms/);
  const opacity = () => page.getByLabel("Radar").evaluate((radar) => Number(getComputedStyle(radar).opacity));
  const before = await opacity();
  await page.keyboard.press("b");
  await expect.poll(opacity).toBeLessThan(before);
});

test("a pilot's page comes back by itself after a drop, and after a reload", async () => {
  const relay = await openRelay(url);
  const { id, rooms } = await crewedArena(guest, [3], { hull: 60_000 });
  const [{ state }] = rooms;
  const page = await arrive("Ada", `${relay.url}/rooms/${id}?seat=0`);
  await page.getByText("You are aboard").waitFor();
  await rooms[0].request("start");
  await fightBegun(page);

  const connectionOf = () => state.people.get(state.seats.get("0").userId)?.connection;
  for (const interrupt of [relay.cut, () => page.reload()]) {
    const before = connectionOf();
    await interrupt();
    await expect.poll(() => connectionOf() ?? before).not.toBe(before);
    await page.getByText("Connection lost").waitFor({ state: "detached" });
    await fightBegun(page);
    await page.keyboard.down("ArrowLeft");
    await expect
      .poll(() => Math.hypot(state.ships[0].wx, state.ships[0].wy, state.ships[0].wz))
      .toBeCloseTo(1.9, 1);
    await page.keyboard.up("ArrowLeft");
  }
  await page.close();
  relay.close();
  // The browser logs each request that the cut broke.
  errors.splice(0, Infinity, ...errors.filter((error) => !/net::ERR_|WebSocket/.test(error)));
});

test("a destroyed crew watches the bots, and can call the rematch at once", async () => {
  const { id, rooms } = await crewedArena(guest, [3], { ships: 3, hull: 10 });
  const page = await arrive("Ada", `/rooms/${id}?seat=0`);
  await page.getByText("You are aboard").waitFor();
  await rooms[0].request("stand", { seat: 3 });
  await rooms[0].request("start");
  await fightBegun(page);
  await page.keyboard.down("+");
  await page.getByLabel("Feed").getByText("Kestrel crashed").waitFor();
  await page.getByText("Lost in a collision").waitFor();
  await page.keyboard.up("+");
  await page.getByText(/Watching (Heron|Osprey)/).waitFor();
  await button(page, "Rematch").click();
  await page.getByText("Pilot of Kestrel").waitFor();
  expect(rooms[0].state.round).toBe(2);
});

test("practice ends when the player says so, with what the crew did", async () => {
  const host = await guest("Host");
  const id = await host.create({ options: { practice: true, level: "hard", seed: 1 } });
  const page = await arrive("Ada", `/rooms/${id}?seat=0`, SMALL);
  const room = await host.join(id);
  await until(() => room.state.seats.get("0").name === "Ada");
  await room.request("start");
  await page.getByText("Practice · Pilot").waitFor();
  await button(page, "Finish").click();
  const hits = page.getByRole("dialog").locator("dt:text-is('Hits') + dd");
  await expect.poll(async () => Number(await hits.textContent())).toBeGreaterThan(0);
  await button(page, "Start again").click();
  await until(() => room.state.round === 2);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(page, "Finish").click();
  await button(page, "Leave the range").click();
  await page.getByRole("heading", { name: "Rooms" }).waitFor();
});
