import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { draftWith, saveDesign } from "../support/designs.ts";
import { gameOf, memberMaker, PASSWORD, resign } from "../support/members.ts";
import { playMoves } from "../support/table.ts";
import { expectAccessible, offScreen, PHONE } from "./access.ts";
import { button } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const { arrive, newPage, errors, url, server } = await browserSuite();
const member = memberMaker(url, server.data);

const link = (within, name) => within.getByRole("link", { name, exact: true });
const dialogOf = (page) => page.getByRole("dialog");
const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

async function signIn({ name }, path, options) {
  // A dialog that is still fading in has too little contrast.
  const page = await newPage({ reducedMotion: "reduce", ...options });
  await page.goto(path);
  await button(page, "Sign in").click();
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page.locator("form"), "Sign in").click();
  return page;
}

async function confirm(page, verb, subject) {
  await button(page, `${verb} ${subject}`).click();
  await expectAccessible(page);
  await dialogOf(page)
    .getByRole("button", { name: `${verb} the` })
    .click();
  await dialogOf(page).waitFor({ state: "detached" });
}

test("an admin's ban ends a live connection, and an admin closes a room, adds a user and unpublishes", async () => {
  const [root, host] = [await member("Root", "admin"), await member("Host")];
  const id = await host.create({ game: "sequence", name: "<b>Den</b>", hidden: true });
  const design = await saveDesign(host, draftWith("", "Tasteless"));
  await host.call("PUT", `/api/designs/${design.id}/published`, { published: true });
  const room = await host.join(id);
  const rude = await arrive("Rude", `/rooms/${id}`);
  await expect.poll(() => room.state.people.size).toBe(2);

  const page = await signIn(root, "/leaderboards/words");
  await page.getByText("The top place is free").waitFor();
  await expectAccessible(page);
  await button(page, "Account: Root").click();
  await dialogOf(page).waitFor();
  await expectAccessible(page);
  await link(page, "Admin").click();
  await link(page, "Users").click();
  await page.getByRole("searchbox").fill("rud");
  await link(page, "Host").waitFor({ state: "detached" });
  await root.call("PUT", "/api/notice", { text: "The server restarts at ten." });
  await page.getByRole("region", { name: "Notice" }).getByText("restarts at ten").waitFor();
  expect(await offScreen(page, ".masthead > *")).toEqual([]);
  await root.call("DELETE", "/api/notice");
  await expectAccessible(page);
  await confirm(page, "Ban", "Rude");
  await button(rude, "Sign out").waitFor();
  await rude.getByText("An admin has banned you from this server.").waitFor();
  await expect.poll(() => room.state.people.size).toBe(1);
  await expectAccessible(rude);

  await confirm(page, "Unban", "Rude");
  await rude.reload();
  await expect.poll(() => room.state.people.size).toBe(2);
  await link(page, "Rooms").click();
  await link(page, "<b>Den</b>").waitFor();
  await expectAccessible(page);
  await confirm(page, "Close", "<b>Den</b>");
  await rude.getByText("An admin has closed this room.").waitFor();
  await rude.goto("/admin");
  await rude.getByRole("heading", { name: "Admins only" }).waitFor();

  await link(page, "Designs").click();
  await link(page, "Tasteless").waitFor();
  await expectAccessible(page);
  await confirm(page, "Unpublish", "Tasteless");
  await page.getByText("No designs are published").waitFor();

  await link(page, "Users").click();
  await button(page, "Add a user").click();
  await expectAccessible(page);
  await page.getByLabel("Username").fill("Newcomer");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(dialogOf(page), "Add").click();
  await link(page, "Newcomer").waitFor();
});

test("on a phone, a leaderboard leads to a profile and a replay, and a member takes their data and goes", async () => {
  const [ada, bo] = [await member("<i>Ada</i>"), await member("Bo")];
  const table = await gameOf([ada, bo]);
  await playMoves(table.rooms, 3);
  await resign(table, 1);

  const page = await signIn(bo, "/leaderboards/sequence", { viewport: PHONE });
  await page.getByRole("row", { name: /^1 <i>Ada<\/i> 1138/ }).waitFor();
  await expectAccessible(page);
  expect(await overflows(page)).toBe(false);
  await link(page, "<i>Ada</i>").click();
  await page.getByRole("listitem").filter({ hasText: "+138" }).getByText("Won").waitFor();
  await expectAccessible(page);
  expect(await overflows(page)).toBe(false);
  await button(page, "Scores").click();
  await dialogOf(page)
    .getByRole("row", { name: /^2nd Bo Resigned/ })
    .waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await link(page, "Replay").click();
  await button(page, "First move").click();
  await page.getByText("0 of 4").waitFor();
  await button(page, "Next move").click();
  await page.getByText("1 of 4").waitFor();

  await page.goBack();
  await button(page, "Account: Bo").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download my data").click(),
  ]);
  expect(download.suggestedFilename()).toBe("wardroom-Bo.json");
  expect(JSON.parse(await readFile(await download.path(), "utf8")).results).toHaveLength(1);
  await button(page, "Delete account").click();
  await expectAccessible(page);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Delete my account for good").click();
  await page.getByLabel("Your name").fill("Bo");
  await button(page, "Come aboard").click();
  await page.getByText("Deleted player").waitFor();

  await page.goto(`/players/${bo.id}`);
  await page.getByText("No such player").waitFor();
  await expectAccessible(page);
  expect(errors.splice(0)).toEqual([expect.stringContaining("status of 404")]);
});
