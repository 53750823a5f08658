import { expect, onTestFinished, test } from "vitest";
import { signIn } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { openRelay } from "../support/relay.ts";
import { expectAccessible, PHONE } from "./access.ts";
import { button } from "./crew.ts";
import { browserSuite } from "./suite.ts";
import { loudness, opened, probe, VOICE_BROWSER } from "./voice-probe.ts";

const { url, arrive, newPage, errors } = await browserSuite({}, { ...VOICE_BROWSER, paints: false });

/** 127.0.0.1 is a secure context, unlike the name that other tests use. */
async function enter(name, path, options) {
  const page = await newPage({ baseURL: url, reducedMotion: "reduce", deviceScaleFactor: 0.5, ...options });
  await page.addInitScript(probe);
  await page.request.post("/api/guests", { data: { name } });
  await page.goto(path);
  return page;
}

/** A table whose host is a script. */
async function newTable() {
  const guest = await signIn(url, "Host");
  const id = await guest.create({ game: "sequence", seats: 2 });
  return { host: await guest.join(id), path: `/rooms/${id}` };
}

const openDialog = (page) => page.getByRole("button", { name: /^Voice/ }).click();
const closeDialog = (page) => button(page, "Close").click();
const hears = (page) => expect.poll(() => loudness(page)).toBeGreaterThan(0.05);
const hearsNothing = (page) => expect.poll(() => loudness(page)).toBeLessThan(0.001);
const has = (page, connections, microphones) =>
  expect.poll(() => opened(page)).toEqual({ connections, microphones });

async function join(page) {
  await openDialog(page);
  await button(page, "Join voice").click();
  await page.getByText(/You are talking with/).waitFor();
}

test("sound passes within a channel and not beyond it, as far as each end allows", async () => {
  const { path } = await newTable();
  const ada = await enter("Ada", `${path}?seat=0`);
  const bo = await enter("Bo", `${path}?seat=1`, { viewport: PHONE, hasTouch: true });
  const cy = await enter("Cy", path);
  await join(ada);
  await button(bo, "Voice: 1 joined").waitFor();
  expect(await opened(bo)).toEqual({ connections: 0, microphones: 0 });
  await join(cy);
  await join(bo);
  await Promise.all([hears(ada), hears(bo)]);
  expect([await loudness(cy), await opened(cy)]).toEqual([0, { connections: 0, microphones: 1 }]);
  await bo.getByRole("listitem", { name: "Ada" }).getByText("Speaking").waitFor();
  await expectAccessible(bo);

  await button(ada, "Mute").click();
  await bo.getByText("Microphone off").waitFor();
  await hearsNothing(bo);
  await button(ada, "Unmute").click();
  await hears(bo);

  // Each end has its own say: Ada turns Bo down, and Bo mutes Ada.
  await ada.getByLabel("Volume of Bo").fill("0");
  await button(bo, "Mute Ada in voice and chat").click();
  await Promise.all([hearsNothing(ada), hearsNothing(bo)]);
  await button(bo, "Mute Ada in voice and chat").click();
  await closeDialog(bo);
  await bo.getByRole("list", { name: "Speaking" }).getByText("Ada").waitFor();

  await ada.getByLabel("Push to talk").check();
  await closeDialog(ada);
  await hearsNothing(bo);
  await ada.keyboard.down("v");
  await hears(bo);
  await ada.evaluate(() => dispatchEvent(new Event("blur")));
  await hearsNothing(bo);
  await ada.keyboard.up("v");

  const [hold, chatBox] = [button(ada, "Hold to talk"), ada.locator(".chat-box input")];
  await chatBox.focus();
  await ada.keyboard.down("v");
  expect([await chatBox.inputValue(), await hold.getAttribute("aria-pressed")]).toEqual(["v", "false"]);
  await ada.keyboard.down("F8");
  expect(await hold.getAttribute("aria-pressed")).toBe("true");
  await ada.keyboard.up("F8");
  expect(await hold.getAttribute("aria-pressed")).toBe("false");
  await hold.hover();
  await ada.mouse.down();
  await hears(bo);
  await ada.mouse.up();
  expect(await hold.getAttribute("aria-pressed")).toBe("false");

  // Bo gives up his seat, and so Ada's channel for Cy's.
  await button(bo, "Stand").click();
  await hears(cy);
  await has(ada, 0, 1);
  await has(bo, 1, 1);
  await expectAccessible(bo);
});

test("voice comes back after a drop and goes on to the rematch, and the lobby frees the microphone", async () => {
  const { host, path } = await newTable();
  const relay = await openRelay(url, { roundTripMs: 0, jitterMs: 0 });
  onTestFinished(relay.close);
  const ada = await enter("Ada", `${path}?seat=0`, { baseURL: relay.url });
  const bo = await enter("Bo", `${path}?seat=1`);
  await Promise.all([join(ada), join(bo)]);
  await Promise.all([hears(ada), hears(bo)]);
  await bo.getByLabel("Volume of Ada").fill("150");
  const connectedAgain = async (page, times) => {
    await page.waitForFunction(
      (times) => window.seen.connections[times]?.connectionState === "connected",
      times,
    );
    await has(page, 1, 1);
    await hears(page);
  };

  relay.cut();
  await Promise.all([ada, bo].map((page) => connectedAgain(page, 1)));
  // The browser logs the requests that the cut broke.
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("net::")));

  await host.request("start");
  await Promise.all([ada, bo].map(closeDialog));
  await button(ada, "Menu").click();
  await button(ada, "Resign").click();
  await ada
    .getByRole("dialog")
    .getByRole("button", { name: /resign/i })
    .click();
  await until(() => host.state.phase === "over");
  const { id } = await host.request("rematch");
  await bo.waitForURL(`**/rooms/${id}`);
  await Promise.all([ada, bo].map((page) => connectedAgain(page, 2)));
  expect(await ada.evaluate(() => window.seen.tracks.length)).toBe(1);
  await openDialog(bo);
  expect(await bo.getByLabel("Volume of Ada").inputValue()).toBe("150");

  await ada.locator("a[href='/']").first().click();
  await has(ada, 0, 0);
  await has(bo, 0, 1);
  await button(bo, "Leave voice").click();
  await has(bo, 0, 0);
});

test("the page says what to do about the microphone, paused sound and a peer with no route", async () => {
  const { path } = await newTable();
  const [ada, bo] = [await enter("Ada", path), await enter("Bo", path)];
  await openDialog(ada);
  for (const [refusal, advice] of [
    ["NotAllowedError", /Allow it beside the address bar/],
    ["NotFoundError", /No microphone was found/],
  ]) {
    await ada.evaluate((refusal) => (window.seen.refusal = refusal), refusal);
    await button(ada, "Join voice").click();
    await ada.getByRole("alert").getByText(advice).waitFor();
  }
  await ada.evaluate(() => Object.assign(window.seen, { refusal: undefined, withoutRoute: true }));
  await closeDialog(ada);

  await ada.clock.install();
  await join(bo);
  await join(ada);
  await closeDialog(ada);
  await has(ada, 1, 1);
  await ada.clock.fastForward(15_000);
  await ada
    .getByRole("alert")
    .getByText(/no route to Bo.*TURN relay/)
    .waitFor();
  await expectAccessible(ada);
  await ada.evaluate(() => (window.seen.withoutRoute = false));
  await ada.clock.fastForward(30_000);
  await hears(ada);
  await ada.getByRole("alert").waitFor({ state: "detached" });

  await ada.evaluate(() => window.seen.meter.context.suspend());
  await button(ada, "Turn sound on").click();
  await ada.getByRole("alert").waitFor({ state: "detached" });
  expect(await ada.evaluate(() => window.seen.meter.context.state)).toBe("running");
});

test("over plain HTTP, the page says that voice needs HTTPS and how to get it", async () => {
  const ada = await arrive("Ada", (await newTable()).path);
  await openDialog(ada);
  expect(await ada.getByRole("alert").textContent()).toMatch(/Voice needs HTTPS.*--tls-cert/);
  expect(await button(ada, "Join voice").count()).toBe(0);
});
