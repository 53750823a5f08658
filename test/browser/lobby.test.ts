import { expect, test } from "vitest";
import { expectAccessible } from "./access.ts";
import { button, fightBegun, gauge } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const PUBLIC_URL = "https://games.example.org";
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const { arrive, newPage, errors } = await browserSuite({ flags: ["--public-url", PUBLIC_URL] });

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
  expect(link.origin).toBe(PUBLIC_URL);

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
  expect(errors.splice(0)).toEqual([expect.stringContaining("400"), expect.stringContaining("404")]);
});

test("a browser without WebGL is told what it needs", async () => {
  const page = await arrive("Ada");
  await page.evaluate(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await button(page, "Play now as pilot").click();
  await page.getByText("The arena needs WebGL 2.").waitFor();
  expect(errors.splice(0).join()).toContain("WebGL");
});
