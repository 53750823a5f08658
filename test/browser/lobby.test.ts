import { renderSVG } from "uqr";
import { expect, test } from "vitest";
import { signIn } from "../support/api.ts";
import { expectAccessible } from "./access.ts";
import { button, fightBegun, gauge } from "./crew.ts";
import { tapSockets } from "./sockets.ts";
import { browserSuite } from "./suite.ts";

const PUBLIC_URL = "https://games.example.org/play";
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
// Most tests here open "/", as someone does who comes to the server's own port.
const { arrive, newPage, errors, origin, url } = await browserSuite(
  { flags: ["--public-url", PUBLIC_URL] },
  { paints: false },
);

const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > 390);

test.each([
  ["pilot", "Pilot of Kestrel"],
  ["gunner", "Upper gunner of Kestrel"],
])("one click starts a match against bots as %s, and the guest stays signed in", async (role, situation) => {
  const page = await arrive("Zoë");
  await button(page, `Play now as ${role}`).click();
  await page.getByText(situation).waitFor();
  await fightBegun(page);
  await page.reload();
  await page.getByText(situation).waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Leave for the lobby").click();
  await page.reload();
  await page.getByText("Nobody else has a room open.").waitFor();
  await page.getByLabel("My games").waitFor({ state: "detached" });
  expect(await page.locator(".masthead").textContent()).toContain("Zoë");
});

test("a friend's link has the public address, copies over plain HTTP, and starts the match", async () => {
  const ada = await arrive("Ada");
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await button(ada, "Play with a friend").click();
  await button(ada, "Copy link").click();
  await ada.getByLabel("Message").press("Control+V");
  const link = new URL(await ada.getByLabel("Message").inputValue());
  expect(link.href).toContain(`${PUBLIC_URL}/rooms/`);
  const code = await ada.getByAltText("The link as a QR code").getAttribute("src");
  expect(await (await fetch(code)).text()).toBe(renderSVG(link.href, { border: 2 }));

  const bo = await arrive("Bo", link.pathname + link.search);
  await bo.getByText("Upper gunner of Kestrel").waitFor();
  await ada.getByText("Pilot of Kestrel").waitFor();
  expect(await gauge(bo, "Heron’s hull")).toBeGreaterThan(0);
});

test("a room is created, listed live, joined from a phone and deleted, and its name stays text", async () => {
  const name = "<img src=x onerror=alert(1)> WWWWWWWWWWW";
  const [ada, bo] = [await arrive("Ada"), await arrive("W".repeat(24), "/", PHONE)];
  await button(ada, "Create a room").click();
  await ada.getByLabel("Name").fill(name);
  await ada.getByLabel("Ships").selectOption("4");
  await button(ada, "Create").click();

  const rowOn = (page) => page.getByRole("listitem").filter({ hasText: name });
  await rowOn(bo).getByText("0 of 12 seats").waitFor();
  expect(await overflows(bo)).toBe(false);
  expect(await button(rowOn(bo), "Delete").count()).toBe(0);
  await rowOn(bo).getByRole("link", { name: "Join" }).click();
  await bo.getByText("You are aboard. Waiting for Ada to start.").waitFor();
  expect(await overflows(bo)).toBe(false);

  await ada.getByRole("link", { name: "Wardroom" }).click();
  await rowOn(ada).getByText("1 of 12 seats").waitFor();
  await button(rowOn(ada), "Delete").click();
  await button(ada, "Delete the room").click();
  await bo.getByText("The host has deleted this room.").waitFor();
  await rowOn(ada).waitFor({ state: "detached" });
});

test("an empty name and a wrong link are explained", async () => {
  const page = await newPage();
  await page.goto("/rooms/nowhere");
  await button(page, "Come aboard").click();
  expect(await page.getByRole("alert").textContent()).toBe("A name cannot be empty.");
  await expectAccessible(page);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Come aboard").click();
  await page.getByText("That room has closed, or the link is wrong.").waitFor();
  await expectAccessible(page);
  await page.goto("/room/mistyped");
  await page.getByText("There is nothing at this address.").waitFor();
  await page.getByRole("link", { name: "Go to the lobby" }).click();
  await button(page, "Play now as pilot").waitFor();
  expect(errors.splice(0)).toEqual(["400", "404", "404"].map((status) => expect.stringContaining(status)));
});

test("a browser without WebGL is told what it needs", async () => {
  const page = await arrive("Ada");
  await page.evaluate(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await button(page, "Play now as pilot").click();
  await page.getByText("The arena needs WebGL 2.").waitFor();
  expect(errors.splice(0).join()).toContain("WebGL");
});

const SMALL = { viewport: { width: 900, height: 600 }, deviceScaleFactor: 0.5, reducedMotion: "reduce" };
const editorOf = (page) => page.getByRole("textbox", { name: "Source", exact: true });
const playable = (page) => page.getByText("Ready to play").waitFor();
const forgetFailedRequests = () =>
  errors.splice(0, Infinity, ...errors.filter((error) => !/Failed to (load|fetch)|preload/.test(error)));

async function seatedAtSequence() {
  const bo = await signIn(url, "Bo");
  const id = await bo.create({ game: "sequence", seats: 2 });
  const room = await bo.join(id);
  await room.request("sit", { seat: 1 });
  return { id, room, bo };
}

test("under a sub-path, deep links, workers, a game and share links all stay inside it", async () => {
  const page = await newPage(SMALL);
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url().replace("ws:", "http:")));
  const strayLinks = () =>
    page
      .locator("a[href], link[href]")
      .evaluateAll((links) => links.map(({ href }) => href).filter((href) => !href.includes(`/play/`)));

  const { id, room, bo } = await seatedAtSequence();
  await page.goto(`/play/rooms/${id}?seat=0`);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Come aboard").click();
  await page.getByText("You are seated").waitFor();
  expect(await page.getByLabel("Link to this room").inputValue()).toBe(`${PUBLIC_URL}/rooms/${id}`);
  await button(page, "People").click();
  expect(await strayLinks()).toEqual([]);
  await button(page, "Close").click();
  await room.request("start");
  await page.locator("[data-playable]").first().click();
  await expect.poll(() => room.state.moves).toBe(1);

  const { body: next } = await bo.call("POST", `/api/rooms/${id}/next`, { game: "words" });
  await page.getByRole("heading", { name: "Words" }).waitFor();
  expect(page.url()).toBe(`${origin}/play/rooms/${next.id}`);
  await page.getByRole("link", { name: "Wardroom" }).click();
  await button(page, "Account: Ada").click();
  await page.getByRole("dialog").waitFor();
  expect(await strayLinks()).toEqual([]);

  await page.goto("/play/workshop/new-words-a");
  await playable(page);
  await page.goto("/play/embed/puzzles/today");
  await page.getByRole("group", { name: "Your rack" }).waitFor();
  expect(await strayLinks()).toEqual([]);

  for (const kind of [/\/worker-.*\.js$/, /\.woff2$/, /\?sessionId=/])
    expect(asked).toContainEqual(expect.stringMatching(kind));
  expect(asked.filter((address) => /^http/.test(address) && !address.startsWith(`${origin}/play/`))).toEqual(
    [],
  );
});

test("a page of another release is told to reload, and keeps what was typed", async () => {
  const page = await newPage(SMALL);
  await tapSockets(page);
  await page.goto("/play/workshop/new-words-a");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Come aboard").click();
  await playable(page);
  await page.getByLabel("Title").fill("Half a thou");
  const notice = page.getByRole("complementary", { name: "Update" });

  await page.route("**/assets/account-panel-*", (route) => route.fulfill({ status: 404 }));
  await page.getByRole("link", { name: /workshop/i }).click();
  await button(page, "Account: Ada").click();
  await notice.getByText("could not be fetched").waitFor();
  await page.goBack();

  await page.locator("meta[name=wardroom-page]").evaluate((meta) => (meta.content = "older"));
  await page.evaluate(() => window.sockets.at(-1).close());
  await notice.getByText("Wardroom has been updated.").waitFor();
  expect(await page.getByLabel("Title").inputValue()).toBe("Half a thou");
  await expectAccessible(page);
  await button(notice, "Reload").click();
  await notice.waitFor({ state: "detached" });
  await editorOf(page).waitFor();
  expect(await page.getByLabel("Title").inputValue()).toBe("Half a thou");
  forgetFailedRequests();
});

test("a page outlasts a proxy's error, a refused join, a lost move and a frozen process", async () => {
  const page = await newPage(SMALL);
  const badGateway = (route) =>
    route.fulfill({ status: 502, contentType: "text/html", body: "<h1>502</h1>" });
  await tapSockets(page);
  const setFrozen = (value) => page.evaluate((frozen) => (window.frozen = frozen), value);
  await page.clock.install();
  /** Runs the page's clock ahead, a second at a time. */
  const hurryUntil = (isDone) => expect.poll(() => page.clock.fastForward(1000).then(isDone)).toBe(true);

  const { id, room } = await seatedAtSequence();
  await page.route("**/api/session", badGateway);
  await page.goto(`/play/rooms/${id}?seat=0`);
  await page.getByText("The server is not answering just now. This page keeps trying.").waitFor();
  await page.unroute("**/api/session");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Come aboard").click();
  await page.getByText("You are seated").waitFor();
  await room.request("start");
  await page.locator("[data-playable]").first().waitFor();

  const joins = [
    () => undefined,
    badGateway,
    (route) =>
      route.fulfill({ status: 503, json: { error: "unavailable", message: "The table is moving." } }),
  ];
  await page.route("**/join", (route) => (joins.length > 1 ? joins.shift() : joins[0])(route));
  await setFrozen(true);
  await page.locator("[data-playable]").first().click();
  await hurryUntil(() => page.getByText("The connection dropped before the server answered.").isVisible());
  await hurryUntil(() => page.getByText("Reconnecting… The table is moving.").isVisible());
  await page.unroute("**/join");
  await hurryUntil(() => page.evaluate(() => window.sockets.length >= 3));
  await setFrozen(false);
  await hurryUntil(() => page.getByText("Connection lost").isHidden());

  await page.locator("[data-playable]").first().click();
  await expect.poll(() => room.state.moves).toBe(1);
  forgetFailedRequests();
});
