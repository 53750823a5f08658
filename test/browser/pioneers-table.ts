import { join } from "node:path";
import { geometryOf, handOf } from "@wardroom/games/pioneers";
import { afterAll, afterEach, expect } from "vitest";
import { until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import { patiently, viewOf } from "../support/table.ts";
import { offScreen } from "./access.ts";
import { openBrowser } from "./browser.ts";
import { button } from "./crew.ts";
import { walkTo } from "./keyboard.ts";

const pageFolder = join(import.meta.dirname, "..", "..", "dist", "client");

export const DESK = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.5 };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 0.5,
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
};

/** A server whose chance is scripted, and a browser. Any draw that is not scripted takes the first thing it can. */
export async function riggedSuite(browserSettings) {
  const draws = [];
  const { url, guest } = await testServer({ pageFolder, random: () => draws.shift() ?? 0 });
  const browser = await openBrowser(url, browserSettings);
  afterEach(async () => {
    await browser.closePages();
    expect([browser.errors.splice(0), draws.splice(0)]).toEqual([[], []]);
  });
  afterAll(browser.close);

  /** The next throws of two dice come to these totals. */
  function loadDice(...totals) {
    for (const total of totals) {
      const first = Math.min(6, total - 1);
      draws.push((first - 1 + 6 * (total - first - 1) + 0.5) / 36);
    }
  }

  /** A table on the beginner map, whose host only watches. `game` is what its design changes. */
  async function openTable(seats, game) {
    const host = await guest("Host");
    const text = `test: { @extend: { value: default, explicit-overwrite-only: true }, game: { ${game} } }`;
    const draft = { title: "Test", about: "", files: [{ path: "test.skit", text }] };
    const { body: design } = await host.call("POST", "/api/designs", draft);
    const id = await host.create({
      game: "pioneers",
      seats,
      options: { design: design.id, map: "beginner" },
    });
    const room = await host.join(id);
    return {
      id,
      room,
      hexes: geometryOf(JSON.parse(room.state.box).island.cells).hexes,
      shared: () => viewOf(room).shared,
      /** Seat 0 wins the roll-off. */
      async start() {
        await until(() => [...room.state.seats.values()].every(({ holder }) => holder === "person"));
        loadDice(12, ...Array(seats - 1).fill(2));
        await room.request("start");
      },
      onPage: async (name, seat, { byKeys, ...device }) =>
        playerAt(
          await browser.arrive(name, `/rooms/${id}?seat=${seat}`, device),
          { ...device, byKeys },
          room,
        ),
      offPage: async (name, seat) => rivalAt(await (await guest(name)).join(id), seat, room),
    };
  }
  return { loadDice, openTable, arrive: browser.arrive };
}

/** Someone who plays by clicking, by tapping, or by keys alone. */
function playerAt(page, { hasTouch, byKeys }, watcher) {
  const find = (target) => (typeof target === "string" ? button(page, target) : target);
  /** With `force`, it presses what is marked as disabled. */
  async function press(target, { force } = {}) {
    if (!byKeys) return hasTouch ? find(target).tap({ force }) : find(target).click({ force });
    if (!force) await expect.poll(() => find(target).isEnabled()).toBe(true);
    await walkTo(page, find(target));
    await page.keyboard.press("Enter");
  }

  const caughtUp = () =>
    page
      .getByLabel("History")
      .getByText(new RegExp(`of ${watcher.state.moves}$`))
      .waitFor();

  /** Presses each in turn. Together they make one move, which the page then shows. */
  async function move(...targets) {
    const before = watcher.state.moves;
    await caughtUp();
    for (const target of targets) await press(target);
    await until(() => watcher.state.moves > before);
    await caughtUp();
  }

  return {
    page,
    press,
    move,
    async write(field, text) {
      if (!byKeys) return field.fill(text);
      await walkTo(page, field);
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(text);
    },
    /** A finger confirms a place on the island. */
    place: (selector) => move(page.locator(selector).first(), ...(hasTouch ? ["Confirm"] : [])),
    ware: (name) => page.getByLabel("Build", { exact: true }).getByRole("button", { name }),
    told: (text) => page.locator(".table-status [role=status]").getByText(text).waitFor(),
    async hand() {
      const piles = page.getByLabel("Your hand").getByRole("button");
      return handOf(
        Object.fromEntries(
          await piles.evaluateAll((all) => all.map(({ dataset }) => [dataset.pile, Number(dataset.count)])),
        ),
      );
    },
  };
}

/** Someone who plays through the SDK, which costs no page. */
async function rivalAt(room, seat, watcher) {
  await room.request("sit", { seat });
  async function move(choose) {
    const before = watcher.state.moves;
    await until(() => room.state.moves === before && room.state.asks.has(String(seat)));
    const action = typeof choose === "function" ? choose(viewOf(room).own[0].own) : choose;
    await patiently(room, "move", { ask: room.state.asks.get(String(seat)).id, action });
    await until(() => watcher.state.moves > before);
  }
  return {
    move,
    stand: () => room.request("stand", { seat }),
    async settle(corner) {
      await move(({ legal }) => ({
        type: "build",
        piece: legal.builds[0].piece,
        spot: corner ?? legal.builds[0].spots[0],
      }));
      await move(({ legal }) => ({
        type: "build",
        piece: legal.builds[0].piece,
        spot: legal.builds[0].spots[0],
      }));
    },
  };
}

/** The names of the panels that a player would have to scroll to, or that something else lies over. */
export function outOfSight(page) {
  return offScreen(
    page,
    "[aria-label='The island'], .pioneers-bank p:visible, .pioneers-shop button:visible, .pioneers-own button, .pioneers-desk button, .pioneers-standing > *",
  );
}
