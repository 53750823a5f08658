import { expect, test } from "vitest";
import { signIn } from "../support/api.ts";
import { expectAccessible, offScreen, PHONE, PHONE_ON_ITS_SIDE } from "./access.ts";
import { button } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const LOBBY_BUDGET_BYTES = 200_000;
const { arrive, newPage, url } = await browserSuite();

test("the lobby's first load fits its budget, fonts included, and its filters find a room", async () => {
  const page = await arrive("Ada");
  await page.getByText("Nobody else has a room open.").waitFor();
  const loaded = await page.evaluate(async () => {
    await document.fonts.ready;
    const entries = [
      ...performance.getEntriesByType("navigation"),
      ...performance.getEntriesByType("resource"),
    ];
    return entries.map(({ name, encodedBodySize }) => [name, encodedBodySize]);
  });
  const sizes = new Map(loaded.sort(([, a], [, b]) => a - b));
  expect([...sizes.keys()].filter((name) => name.endsWith(".woff2"))).toHaveLength(4);
  expect([...sizes.values()].reduce((sum, size) => sum + size)).toBeLessThanOrEqual(LOBBY_BUDGET_BYTES);

  const zoe = await signIn(url, "Zoë");
  await zoe.create({ game: "sequence", name: "Chips" });
  await zoe.create({ game: "words", name: "Tiles", password: "sesame" });
  await (await signIn(url, "Cy")).create({ game: "words", name: "Letters" });
  const shown = () =>
    page.getByLabel("Rooms", { exact: true }).getByRole("heading", { level: 3 }).allTextContents();
  await page.getByLabel("Find a room or a player").fill("zoe");
  await expect.poll(shown).toEqual(["Tiles", "Chips"]);
  await expectAccessible(page);
  await page.getByLabel("Game", { exact: true }).selectOption("Words");
  await expect.poll(shown).toEqual(["Tiles"]);
  await page.getByLabel("Only rooms that I can join").check();
  await page.getByText("No room fits these filters.").waitFor();
});

test("an invitation is accepted on a phone, a mute hides chat, and the host takes both to another game", async () => {
  const ada = await arrive("Ada");
  const bo = await arrive("<i>Bo</i>", "/", { viewport: PHONE, hasTouch: true, isMobile: true });
  await bo.getByLabel("Message").fill("Anyone for cards?");
  await button(bo, "Send").tap();
  await ada.getByRole("log").getByText("Anyone for cards?").waitFor();
  await ada.getByLabel("Online").getByText("<i>Bo</i>").waitFor();
  await ada.getByRole("button", { name: /\d online/ }).click();
  await button(ada.getByRole("listitem", { name: "<i>Bo</i>" }), "Invite").click();
  await button(ada.getByRole("dialog"), "Sequence").click();

  await bo.getByLabel("Invitation").getByText("Ada invites you to Sequence").waitFor();
  await expectAccessible(bo);
  expect(await offScreen(bo, ".masthead > *")).toEqual([]);
  await bo.getByRole("link", { name: "Accept" }).tap();
  await bo.getByText("You are seated. Waiting for Ada to start.").waitFor();
  await bo.getByLabel("Invitation").waitFor({ state: "detached" });
  // A guest sees the seats first, even with the phone on its side.
  await bo.setViewportSize(PHONE_ON_ITS_SIDE);
  expect(await offScreen(bo, ".chairs > li")).toEqual([]);
  await bo.setViewportSize(PHONE);

  await bo.getByLabel("Message").fill("Hurry up");
  await button(bo, "Send").tap();
  await ada.getByText("Hurry up").waitFor();
  // A finger leaves nothing lit behind it.
  expect(await button(bo, "Send").evaluate((sent) => getComputedStyle(sent).filter)).toBe("none");
  await button(ada, "People").click();
  await expectAccessible(ada);
  await button(ada, "Mute").click();
  await ada.getByText("Hurry up").waitFor({ state: "detached" });
  await button(ada, "Unmute").click();
  await button(ada, "Close").click();
  await ada.getByText("Hurry up").waitFor();

  await signIn(url, "Dee");
  await ada.getByLabel("Invite a player by name").fill("dee");
  await button(ada, "Invite").click();
  await ada.getByText("Dee is away, and will find your invitation.").waitFor();

  await button(ada, "Settings").click();
  await button(ada, "Another game").click();
  await expectAccessible(ada);
  await button(ada, "Words").click();
  await bo.getByRole("heading", { name: "Words" }).waitFor();
  await bo.getByText("You are seated. Waiting for Ada to start.").waitFor();
  await ada.getByRole("link", { name: "Wardroom" }).click();
  await ada.getByLabel("Notify me when it is my turn").click();
  await ada.getByText("Browsers allow notifications only over https.").waitFor();
});

test("the page installs, and after a quick match a hidden tab is notified of its turn", async () => {
  const page = await arrive("Ada", "/", { baseURL: url, permissions: ["notifications"] });
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect([errors, manifest.display]).toEqual([[], "kStandalone"]);
  const visitor = await newPage({ baseURL: url });
  for (const { url: icon, sizes } of [...manifest.icons, { url: "/favicon.ico", sizes: "48x48" }]) {
    const png = await (await visitor.request.get(icon)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  const bo = await signIn(url, "Bo");
  const lobby = await bo.joinLobby();
  await bo.call("PUT", "/api/lobby/seek", { game: "words" });
  await page.getByRole("button", { name: "Words 1 waiting" }).click();
  await expect.poll(() => lobby.heard.matched).toBeDefined();
  const room = await bo.join(lobby.heard.matched[0].id);
  await button(page, "Menu").click();
  await page.getByLabel("Notify me when it is my turn").click();
  await page.getByRole("checkbox", { checked: true }).waitFor();

  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const shown = () =>
    page.evaluate(async () => {
      const [worker] = await navigator.serviceWorker.getRegistrations();
      return (await worker.getNotifications()).map(({ title, body }) => `${title}: ${body}`);
    });
  await setHidden(true);
  await room.request("move", { ask: room.state.asks.get("0").id, action: { type: "pass" } });
  await expect.poll(shown).toEqual(["Your turn: Quick match"]);
  await setHidden(false);
  await expect.poll(shown).toEqual([]);
});
