import { readFile } from "node:fs/promises";
import { afterAll, afterEach, expect, test } from "vitest";
import { until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";
import { holdDuties } from "../support/table-time.ts";
import { cutShort, expectAccessible, offScreen, PHONE_ON_ITS_SIDE } from "./access.ts";
import { openBrowser } from "./browser.ts";
import { button } from "./crew.ts";
import { choose, focused, listen, press, reach } from "./keyboard.ts";

const DESK = { viewport: { width: 1000, height: 640 }, deviceScaleFactor: 0.5, reducedMotion: "reduce" };
const PHONE = { ...DESK, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** How far above a finger its tile is carried. */
const LIFT_PX = 38;

const { url, guest } = await testServer();
const browser = await openBrowser(url);
afterEach(async () => {
  await browser.closePages();
  expect(browser.errors.splice(0)).toEqual([]);
});
afterAll(browser.close);

/** The first rack is CAT and a blank, and every other tile is an S, so that no draw is left to chance. */
const COUNTS = { A: 1, C: 1, T: 1, S: 6 };
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map(
  (letter) => `${letter}: { count: ${COUNTS[letter] ?? 0}, value: 1 }`,
);
const DESIGN = `cats: { words: { rack: "CAT?", rack-size: 4, blanks: 1, letters: { ${LETTERS.join(", ")} } } }`;

/** A table whose host only watches, unless they sit. */
async function openTable(seats, options, text = DESIGN) {
  const host = await guest("Bo");
  const draft = { title: "Cats", about: "", files: [{ path: "cats.skit", text }] };
  const { body: design } = await host.call("POST", "/api/designs", draft);
  const id = await host.create({ game: "words", seats, options: { ...options, design: design.id } });
  const room = await host.join(id);
  return {
    room,
    arrive: (name, seat, device) => browser.arrive(name, `/rooms/${id}?seat=${seat}`, device),
    /** The host's move, from a seat. */
    async move(seat, action) {
      await until(() => room.state.asks.get(String(seat))?.optional === false);
      await room.request("move", { ask: room.state.asks.get(String(seat)).id, action });
    },
    async start() {
      await until(() => [...room.state.seats.values()].every(({ holder }) => holder === "person"));
      await room.request("start");
    },
  };
}

const tile = (page, letter) => page.locator(`[data-tile="${letter}"]:not([hidden])`).first();
const square = (page, name) => page.locator(`[data-square="${name}"]`);
const lies = (page, name, letter) =>
  page.locator(`[data-square="${name}"][data-letter="${letter}"]`).waitFor();
const told = (page, text) => page.getByRole("status").getByText(text).waitFor();
const rackOf = (page) =>
  page.locator("[data-tile]:not([hidden])").evaluateAll((tiles) =>
    tiles
      .sort((a, b) => a.dataset.place - b.dataset.place)
      .map(({ dataset }) => dataset.tile)
      .join(""),
  );

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  const [start, end] = [await middleOf(from), await middleOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

async function typeAt(page, name, text) {
  await page.getByRole("group", { name: "Your rack" }).waitFor();
  const { x, y } = await middleOf(square(page, name));
  await page.mouse.click(x, y);
  await page.keyboard.type(text);
}

test("a game is played to its end by dragging, by typing and from a hint, and then reviewed", async () => {
  const { room, arrive, move, start } = await openTable(2, {});
  await room.request("sit", { seat: 1 });
  const page = await arrive("Ada", 0, DESK);
  await start();
  async function boPasses() {
    await told(page, "It is Bo’s turn.");
    await move(1, { type: "pass" });
    await told(page, "Your turn.");
  }

  await drag(page, tile(page, "T"), tile(page, "C"));
  await expect.poll(() => rackOf(page)).toBe("TCA?");
  await drag(page, tile(page, "A"), square(page, "C3"));
  await page.getByText("The first word must cover H8.").waitFor();
  await drag(page, square(page, "C3"), square(page, "H8"));
  await drag(page, tile(page, "?"), square(page, "I8"));
  await expectAccessible(page);
  await button(page.getByRole("dialog"), "T").click();
  await button(page, "Play 2").click();
  await boPasses();
  expect(await rackOf(page)).toBe("TCSS");

  await typeAt(page, "G8", "s");
  await page.keyboard.type("c");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText(/SATC/i).waitFor();
  await page.keyboard.press("Escape");
  await typeAt(page, "F8", "sct");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("s");
  await lies(page, "J8", "S");
  await page.keyboard.press("Enter");
  await boPasses();

  await page.getByRole("tab", { name: "Hints" }).click();
  await button(page, "Word and place").click();
  await button(page, "Lay it out").waitFor();
  await expectAccessible(page);
  await button(page, "Lay it out").click();
  await page.getByRole("button", { name: /^Play \d/ }).click();
  await told(page, "Ada wins.");

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download GCG").click()]);
  expect(file.suggestedFilename()).toBe("words-Ada-Bo.gcg");
  expect(await readFile(await file.path(), "utf8")).toMatch(/>Ada: \S+ 8H At \+2 2/);
  await button(page, "Review").click();
  await page.getByText(/^Rank \d+ of \d+ plays$/).waitFor();
  await page.getByRole("list", { name: "Plays" }).waitFor();
  expect(await page.locator("[data-letter]").count()).toBe(0);
  await expectAccessible(page);
});

test("a game is played by keys alone, with an exchange, a blank, a challenge and a pass", async () => {
  const deepBag = DESIGN.replace("count: 6", "count: 20");
  const { room, arrive, move, start } = await openTable(2, { challenges: "points" }, deepBag);
  await room.request("sit", { seat: 1 });
  const page = await arrive("Ada", 0, DESK);
  await start();
  await tile(page, "C").waitFor();
  const [cursor, news] = [await listen(page, ".words-news"), await listen(page, ".table-news")];
  async function boPlays(action) {
    await told(page, /^(It is Bo’s turn|Waiting for Bo)/);
    await move(1, action);
    await told(page, "Your turn.");
    expect(await focused(page)).toBe("Type on the board");
  }

  await press(page, "?", "ArrowUp", "a");
  expect(await cursor()).toEqual([
    "You hold C 1, A 1, T 1, blank.",
    "H8, double word, start",
    "Typing across",
    "I8",
  ]);
  await press(page, "Escape");
  await reach(page, "C");
  await press(page, "Shift+ArrowRight");
  expect([await rackOf(page), await focused(page)]).toEqual(["ACT?", "C"]);
  await press(page, "F2", "ArrowUp", "a");
  await reach(page, "C");
  await choose(page, "Blank", "ArrowRight");
  await press(page, "t");
  await lies(page, "I8", "t");
  await press(page, "Enter");
  await boPlays({
    type: "play",
    tiles: [
      { square: 7 * 15 + 9, letter: "S" },
      { square: 7 * 15 + 10, letter: "S" },
    ],
  });

  await press(page, "PageDown");
  expect((await cursor()).slice(-2)).toEqual(["H8, A; in ATSS, across from H8", "Typing across"]);
  expect(await page.getByLabel("The position").ariaSnapshot()).toContain("listitem: ATSS, across from H8");
  await choose(page, "Challenge");
  await expectAccessible(page);
  await choose(page, "Challenge");
  await page.locator("[data-square=J8]:not([data-letter])").waitFor();
  await choose(page, "Exchange");
  await press(page, "Space");
  await expectAccessible(page);
  await choose(page, "Exchange 1 tile");
  await boPlays({ type: "pass" });
  await choose(page, "Pass");
  await choose(page, "Pass");
  await told(page, /^It is Bo’s turn|wins/);
  await focused(page);

  const lines = await page.getByLabel("Log").locator("button > span > span").allTextContents();
  const heard = await news();
  expect(heard.length).toBeGreaterThan(6);
  expect(heard).toEqual(lines.slice(-heard.length).map((line) => line.trim()));
});

test("on a phone a finger drags a tile, the board zooms round it, and the page stays still", async () => {
  const { arrive, start } = await openTable(1, { mode: "solo" });
  const page = await arrive("Ada", 0, PHONE);
  await start();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const zoomed = (is) => page.locator(`[data-zoomed="${is}"][aria-busy="false"]`).waitFor();
  async function carry(letter, name) {
    const [from, to] = [await middleOf(tile(page, letter)), await middleOf(square(page, name))];
    await touch("touchStart", from);
    await touch("touchMove", { x: to.x, y: from.y - 60 });
    await touch("touchMove", { x: to.x, y: to.y + LIFT_PX });
    await touch("touchEnd");
    await lies(page, name, letter);
  }

  await carry("A", "H8");
  await zoomed(true);
  expect((await square(page, "H8").boundingBox()).width).toBeGreaterThan(40);
  await carry("T", "I8");
  await zoomed(true);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await button(page, "Play 4").click();
  await zoomed(false);
  await page
    .getByLabel("Score sheet")
    .getByText(/^Best: /)
    .waitFor();

  await page.setViewportSize(PHONE_ON_ITS_SIDE);
  await expect
    .poll(() => offScreen(page, ".words-view, .words-shelf button, .words-actions button, [role=tab]"))
    .toEqual([]);
  await carry("S", "J8");
});

test("a player reads the rules, looks words up, takes the lesser hints and exchanges", async () => {
  const { arrive, start } = await openTable(1, { mode: "solo" });
  const page = await arrive("Ada", 0, DESK);
  await start();
  async function enter(label, word) {
    await page.getByLabel(label).fill(word);
    await page.keyboard.press("Enter");
  }

  await button(page, "Rules").click();
  await page.getByRole("dialog").getByText("Play and draw back up to 4 tiles").waitFor();
  await expectAccessible(page);
  await button(page, "Close").click();

  await page.getByRole("tab", { name: "Bag" }).click();
  await expectAccessible(page);
  await page.getByRole("tab", { name: "Look up" }).click();
  await enter("Is it a word?", "cat");
  await page.getByText("CAT is in the word list.").waitFor();
  await enter("Is it a word?", "ctta");
  await page.getByText("CTTA is not in the word list.").waitFor();

  await page.getByRole("tab", { name: "Hints" }).click();
  await button(page, "Word").click();
  await page.getByLabel("Words from your rack").getByText("TACT").waitFor();
  await button(page, "Place").click();
  await enter("Your word", "dog");
  await page.getByText("That word cannot be played from your rack.").waitFor();
  await enter("Your word", "act");
  await page.getByRole("list", { name: "Plays" }).getByText("ACT").first().waitFor();
  expect(await page.getByLabel("Log").innerText()).toMatch(/takes a word hint.*takes a place hint/s);

  await button(page, "Exchange").click();
  for (const letter of "CT") await button(page.getByRole("dialog"), letter).click();
  await button(page, "Exchange 2 tiles").click();
  await expect.poll(async () => [...(await rackOf(page))].sort().join("")).toBe("?ASS");
});

test("a final play is accepted with a bad word in it, and a spectator sees the board and no rack", async () => {
  const { room, arrive, move, start } = await openTable(2, { challenges: "points" });
  await room.request("sit", { seat: 0 });
  const [ada, ed] = await Promise.all([arrive("Ada", 1, DESK), arrive("Ed", "", DESK)]);
  await start();
  const H8 = 7 * 15 + 7;
  const across = (from, word) => ({
    type: "play",
    tiles: [...word].map((letter, place) => ({ square: from + place, letter })),
  });

  await move(0, across(H8, "CATs"));
  await lies(ed, "J8", "T");
  expect([await rackOf(ed), await ed.locator(".words-actions button").count()]).toEqual(["", 0]);
  await button(ada, "Pass").click();
  await button(ada.getByRole("dialog"), "Pass").click();
  await move(0, across(H8 + 4, "SS"));

  await told(ed, "Waiting for Ada to accept the last play.");
  await button(ada, "Challenge").waitFor();
  await button(ada, "Accept").click();
  for (const page of [ada, ed]) await told(page, "Bo wins.");
  await lies(ed, "M8", "S");
});

test("the scores show long names whole, and the sheet's last row stays in sight as the reviews arrive", async () => {
  const { room, arrive, move, start } = await openTable(2, {});
  await room.request("sit", { seat: 0, name: "Great-aunt Wilhelmina" });
  await room.request("sit", { seat: 1, name: "Bartholomew the Younger" });
  const page = await arrive("Ed", "", { ...DESK, viewport: { width: 1000, height: 480 } });
  await start();
  for (let turn = 0; room.state.phase === "playing"; turn++) await move(turn % 2, { type: "pass" });

  // Each side has passed three times, and one of them could have played.
  const sheet = page.getByLabel("Score sheet");
  await expect.poll(() => sheet.getByText(/^Best: /).count()).toBe(3);
  expect(await sheet.evaluate(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight)).toBe(true);
  expect(await offScreen(page, ".words-sheet li:last-child")).toEqual([]);
  expect(await cutShort(page, ".words-totals bdi")).toEqual([]);
});

test("two pages play a speed round, and see each other's answers only when it closes", async () => {
  // So a round and its interval last until the players end them, however slow the machine.
  holdDuties();
  const { room, arrive, start } = await openTable(2, { mode: "speed", rounds: 2 });
  const [ada, cy] = await Promise.all([arrive("Ada", 0, DESK), arrive("Cy", 1, DESK)]);
  await start();
  await ada.getByRole("timer", { name: "Seconds left" }).waitFor();

  await expectAccessible(ada);
  await press(ada, "ArrowUp", ..."cat", "Enter");
  await cy.getByLabel("Standings").getByText("Answered").waitFor();
  expect(await cy.locator("[data-letter]").count()).toBe(0);
  expect(await cy.getByLabel("Log").innerText()).not.toContain("CAT");
  await typeAt(cy, "H8", "at\n");

  for (const page of [ada, cy]) {
    await page.getByLabel("Answers").getByText("CAT").waitFor();
    await page.getByText(/^The best possible: /).waitFor();
    await lies(page, "J8", "T");
  }
  await expectAccessible(ada);
  expect(await focused(ada)).toBe("Ready");
  await Promise.all([press(ada, "Enter"), button(cy, "Ready").click()]);
  await cy.getByText("Round 2 of 2").waitFor();
  await expect.poll(() => rackOf(cy)).toBe("?SSS");
  await tile(ada, "?").waitFor();
  expect(await focused(ada)).toBe("Type on the board");

  await room.request("pause", { paused: true });
  await cy.getByText("The rack is hidden during the pause.").waitFor();
  expect(await rackOf(cy)).toBe("");
});

test("a host who changes to speed rounds has no turn clock, which would cut a round short", async () => {
  const page = await browser.arrive("Ada", "/", DESK);
  await button(page.getByRole("region", { name: "Words" }), "Set up a table").click();
  const [clock, mode] = ["Clock", "Way to play"].map((name) => page.getByRole("combobox", { name }));
  await clock.selectOption("15");
  await expect.poll(() => clock.inputValue()).toBe("15");
  await mode.selectOption("speed");
  await clock.waitFor({ state: "detached" });
  await expectAccessible(page);
  await mode.selectOption("game");
  expect(await clock.inputValue()).toBe("0");
});
