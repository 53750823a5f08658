import { expect, test } from "vitest";
import { signIn } from "../support/api.ts";
import { draftWith, saveDesign } from "../support/designs.ts";
import { seatedTable } from "../support/table.ts";
import { expectAccessible, offScreen, PHONE_ON_ITS_SIDE } from "./access.ts";
import { button, sit } from "./crew.ts";
import { choose, focused, listen, playCard, press, reach } from "./keyboard.ts";
import { browserSuite } from "./suite.ts";

const { url, arrive, errors, server } = await browserSuite({}, { paints: false });
const guest = (name) => signIn(url, name);

const DESK = { viewport: { width: 900, height: 600 }, deviceScaleFactor: 0.5, reducedMotion: "reduce" };
const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
};

const statusOf = (page) => page.locator(".table-status [role=status]");
const handOf = (page) => page.getByLabel("Your hand").getByRole("button");
const reaches = (page, move) =>
  page
    .getByLabel("History")
    .getByText(new RegExp(`^\\d+ of ${move}$`))
    .waitFor();
const squares = (page, kind) => page.locator(`[data-${kind}]`);

/** Plays a card if it can, else a jack, else discards. A finger confirms each square. */
async function takeTurn(page, { touch } = {}) {
  await statusOf(page)
    .getByText(/your turn/i)
    .waitFor();
  const hit = (target) => (touch ? target.tap() : target.click());
  const [plain, jack] = [squares(page, "playable"), squares(page, "jack")];
  const discard = page.getByRole("button", { name: /^Discard/ });
  await plain
    .or(jack)
    .or(page.getByText(/discard/i).and(statusOf(page)))
    .first()
    .waitFor();
  const choice = (await plain.count()) > 0 ? plain : jack;
  if ((await choice.count()) === 0) {
    await hit(handOf(page).first());
    return hit(discard);
  }
  await hit(choice.first());
  if (touch || choice === jack) await hit(button(page, "Play"));
}

test("four people play a whole quick game, with a hotseat pair on a keyboard, a phone, a reload and a spectator", async () => {
  const ada = await arrive("Ada", "/", DESK);
  await button(ada.getByRole("region", { name: "Sequence" }), "Set up a table").click();
  await ada.getByLabel("Rules").selectOption("quick");
  await button(ada.getByRole("listitem", { name: "Seat 4" }), "Share this device").click();
  await ada.getByLabel("Who plays this seat?").fill("Gran");
  await button(ada, "Seat them").click();
  const link = await ada.getByLabel("Link to this room").inputValue();
  const [bo, cy, ed] = [
    await arrive("Bo", link, DESK),
    await arrive("Cy", link, PHONE),
    await arrive("Ed", link, DESK),
  ];
  await sit(bo, "Seat 2");
  await sit(cy, "Seat 3");
  await expectAccessible(ada);
  await button(ada, "Start the game").press("Enter");
  const pages = [ada, bo, cy, ed];

  await squares(bo, 'square="44"').click();
  expect(await bo.getByRole("alert").textContent()).toBe("It is Ada’s turn.");

  await reaches(ed, 0);
  await ed.locator(".table-news").getByText("The game began.").waitFor();
  const heard = await listen(ed, ".table-news");
  let move = 0;
  for (; !/wins|draw/.test(await statusOf(ed).textContent()); move++) {
    const page = [ada, bo, cy, ada][move % 4];
    if (page === ada) {
      await ada.getByText(`Pass the device to ${move % 4 === 0 ? "Ada" : "Gran"}`).waitFor();
      expect(await handOf(ada).count()).toBe(0);
      expect(await ada.locator(".table-news").textContent()).not.toContain("draws");
      if (move === 3) await expectAccessible(ada);
      expect(await focused(ada)).toBe("Show my hand");
      await press(ada, "Enter");
    }
    if (move === 6) {
      await cy.setViewportSize(PHONE_ON_ITS_SIDE);
      expect(await offScreen(cy, ".sequence button, .table > header button, .players li")).toEqual([]);
      await expectAccessible(cy);
    }
    if (move === 5) {
      const names = () => handOf(bo).allTextContents();
      await statusOf(bo).getByText("Your turn").waitFor();
      const hand = await names();
      await bo.reload();
      await expect.poll(names).toEqual(hand);
      expect([hand.length, await bo.title(), await ed.title()]).toEqual([
        5,
        "● Your turn · Wardroom",
        "Wardroom",
      ]);
    }
    await (page === ada ? playCard(ada) : takeTurn(page, { touch: page === cy }));
    await Promise.all(pages.map((each) => reaches(each, move + 1)));
    expect(await handOf(ed).count()).toBe(0);
  }

  const verdicts = await Promise.all(pages.map((page) => statusOf(page).textContent()));
  expect(verdicts[0]).toMatch(
    /^(Green wins: Ada and Cy|Blue wins: Bo and Gran \(with Ada\)|The game is a draw)\.$/,
  );
  expect(new Set(verdicts).size).toBe(1);
  expect(await squares(ed, "chip").count()).toBeGreaterThan(8);

  const told = () => ed.getByLabel("Log").locator("button > span > span").allTextContents();
  expect(await heard()).toEqual((await told()).slice(1).map((line) => line.trim()));
  expect(await ed.getByLabel("The position").textContent()).toMatch(/Green has row \d.*Blue has row \d/);
  await reach(ada, "Rematch");
  await expectAccessible(ada);

  await button(ed, "First move").click();
  await expect.poll(() => squares(ed, "chip").count()).toBe(0);
  expect(await handOf(ed).count()).toBe(0);

  await button(bo, "Rematch").click();
  await reaches(ed, 0);
  expect(await statusOf(ed).textContent()).toBe("It is Bo’s turn.");
});

test("a page outlives a killed server, rolls back with consent, and puts the table away for later", async () => {
  const { id, guests, rooms } = await seatedTable(guest, [1], { password: "swordfish" });
  const ada = await arrive("Ada", `/rooms/${id}?seat=0`, DESK);
  await ada.getByLabel("Password").fill("swordfish");
  await button(ada, "Enter").click();
  await ada.getByText("You are seated").waitFor();
  await rooms[0].request("start");

  await statusOf(ada).getByText("Your turn").waitFor();
  await ada.locator("[data-square]:not([data-playable])").nth(30).click();
  await ada.getByRole("alert").getByText("You do not hold").waitFor();
  await ada.keyboard.press("Escape");
  await takeTurn(ada);
  await reaches(ada, 1);

  await server.kill();
  await ada.getByText("Connection lost").waitFor();
  await server.revive();
  await ada.getByText("Connection lost").waitFor({ state: "detached" });
  errors.splice(0, Infinity, ...errors.filter((error) => !/net::ERR_|WebSocket|403/.test(error)));
  await ada.getByLabel("Seat 2").getByText("away").waitFor();
  expect(await squares(ada, "chip").count()).toBe(1);

  const rival = await guests[0].join(id);
  await button(ada, "Move before").click();
  await button(ada, "Roll back to here").click();
  await statusOf(ada).getByText("Waiting for Seat 1").waitFor();
  await rival.request("consent", { agree: true });
  await ada.getByLabel("Log").getByText("Ada rolled the game back to the start.").waitFor();
  await expect.poll(() => squares(ada, "chip").count()).toBe(0);

  await button(ada, "Menu").click();
  await button(ada, "Save and put away").click();
  await ada.getByLabel("Save it as").fill("<i>Boxing Day</i>");
  await button(ada, "Put away").click();
  await ada.getByRole("link", { name: "Back to the lobby" }).last().click();
  const row = ada.getByLabel("My games").getByRole("listitem").filter({ hasText: "<i>Boxing Day</i>" });
  await row.getByText("Saved").waitFor();
  await row.getByRole("link", { name: "Return" }).click();
  await button(ada, "Resume").click();
  await takeTurn(ada);
  await reaches(ada, 3);
});

test("a device that once held two seats shows only the hand of the seat that it holds now", async () => {
  const { id, rooms } = await seatedTable(guest, [[]]);
  const ada = await arrive("Ada", `/rooms/${id}?seat=0`, DESK);
  await button(ada, "Share this device").press("Enter");
  await ada.getByLabel("Who plays this seat?").waitFor();
  await ada.keyboard.type("Gran\n");
  await ada.getByText("Gran (with Ada)").waitFor();
  expect(await focused(ada)).toBe("Stand");
  await rooms[0].request("start");
  for (const move of [1, 2]) {
    await button(ada, "Show my hand").click();
    await takeTurn(ada);
    await reaches(ada, move);
  }
  await button(ada, "Menu").click();
  await button(ada, "Give up my seat").click();
  await button(ada, "Give it up").click();
  await ada.getByLabel("Rooms").waitFor();
  await ada.goto(`/rooms/${id}?seat=1`);
  await ada.getByLabel("Log").getByText("draws").first().waitFor();
  expect(await ada.getByLabel("Log").getByText("draws").allTextContents()).toEqual([
    expect.stringMatching(/^Gran/),
  ]);
});

test("one click starts a game against a bot, and the host's settings work from the page", async () => {
  const ada = await arrive("Ada", "/", DESK);
  await button(ada.getByRole("region", { name: "Sequence" }), "Play a bot").click();
  await takeTurn(ada);
  await ada.getByLabel("Log").getByText("Bot").first().waitFor();

  await press(ada, "F2");
  const square = await focused(ada);
  await choose(ada, "Rules", "Shift+Tab");
  await expectAccessible(ada);
  await choose(ada, "Close");
  expect(await focused(ada)).toBe("Rules");
  await choose(ada, "Menu");
  await expectAccessible(ada);
  await choose(ada, "Save and put away");
  await press(ada, "Escape");
  await expect.poll(() => ada.getByRole("dialog").count()).toBe(0);
  expect(await focused(ada)).toBe("Menu");
  await choose(ada, "First move");
  await statusOf(ada).getByText("You are looking at the start.").waitFor();
  expect(await focused(ada)).toBe("First move");
  await choose(ada, "Latest move");
  await statusOf(ada).getByText("Your turn").waitFor();
  await press(ada, "F2");
  expect(await focused(ada)).toContain(square.split(", ").slice(0, 3).join(", "));

  const watcher = await (await guest("Heckler")).join(ada.url().split("/").at(-1));
  await button(ada, "Menu").click();
  await button(ada, "Room settings").click();
  await ada.getByLabel("Locked").click();
  await expect.poll(() => watcher.state.locked).toBe(true);
  await button(ada.getByRole("listitem", { name: "Heckler" }), "Remove").click();
  await button(ada, "Remove them for good").click();
  expect(await watcher.left).toBe(4104);
  await button(ada, "Close").click();

  await button(ada, "Menu").click();
  await button(ada, "Resign").click();
  await button(ada, "Resign as Ada").click();
  await statusOf(ada).getByText("Bot wins.").waitFor();
});

test("the host picks a design, which a latecomer in the spare chair can read before and during the game", async () => {
  const author = await guest("Author");
  const { id } = await saveDesign(author, draftWith("// <b>Short</b>\npoints-to-win: 7", "<i>Seven</i>"));
  await author.call("PUT", `/api/designs/${id}/published`, { published: true });

  const ada = await arrive("Ada", "/", DESK);
  await button(ada.getByLabel("Pioneers"), "Set up a table").click();
  await ada.getByRole("combobox", { name: "Design" }).selectOption({ label: "<i>Seven</i>, by Author" });
  await expect.poll(() => ada.getByLabel("Points to win").inputValue()).toBe("7");
  for (const seat of [2, 3, 4]) await ada.getByLabel(`Seat ${seat}`).getByLabel("Bot").selectOption("easy");
  await author.call("DELETE", `/api/designs/${id}`);

  const bo = await arrive("Bo", await ada.getByLabel("Link to this room").inputValue(), PHONE);
  async function readDesign() {
    await button(bo, "Read the design").tap();
    await bo.getByRole("dialog", { name: "<i>Seven</i>" }).getByText("// <b>Short</b>").waitFor();
    await button(bo, "Close").tap();
  }
  await bo.getByText("Spare chair").waitFor();
  await sit(bo, "Seat 5");
  await readDesign();
  await button(ada, "Start the game").click();
  await button(bo, "Menu").tap();
  await readDesign();
  expect(await bo.getByLabel("Players").locator("[data-seat] bdi").allTextContents()).toEqual([
    "Ada",
    "Bot 2",
    "Bot 3",
    "Bot 4",
    "Bo",
  ]);
});
