import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { signIn } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { awaitedSeats, patiently, viewOf } from "../support/table.ts";
import { expectAccessible } from "./access.ts";
import { button } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const { url, arrive, errors } = await browserSuite({}, { paints: false });

const DESK = { viewport: { width: 1000, height: 640 }, deviceScaleFactor: 0.5, reducedMotion: "reduce" };
const PHONE = { ...DESK, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const editorOf = (page) => page.getByRole("textbox", { name: "Source", exact: true });
const textOf = async (page) => (await editorOf(page).locator(".cm-line").allTextContents()).join("\n");
const cursorLineOf = (page) => editorOf(page).locator(".cm-activeLine").textContent();
const problemsOf = (page) => page.getByRole("region", { name: "Problems" });
const paneOf = (page, name) => page.getByRole("region", { name, exact: true });
const playable = (page) => problemsOf(page).getByText("Ready to play").waitFor();
const saved = (page) => page.getByText("Saved", { exact: true }).waitFor();

async function rewrite(page, text) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "wardroom-design-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** No robber, and a free deck of one card that wins. It has a misspelt key, and a script that fails. */
const LAURELS = `laurels: { game: {
  points-to-wn: 3,
  set-up: { rounds: 1 },
  robber: { roll: 0 },
  card: { development: {
    default: { cost: { wool: 0, grain: 0, ore: 0 } },
    knight: { count: 0 }, victory-point: { count: 0 }, road-building: { count: 0 },
    year-of-plenty: { count: 0 }, monopoly: { count: 0 },
    laurels: { name: "Laurels", description: "Two points.", count: 4, play-card: func(game, player) {
      game.input_manager.output("Hail, {}!".format(player.name))
      self.played = True
      player.hidden_points += 2 / 0
    } }
  } }
} }`;

/** Someone who sets up, and then only rolls. It resolves once the other seat is asked. */
async function idle(room) {
  while ((await until(() => awaitedSeats(room).length > 0 && awaitedSeats(room))).includes(1)) {
    const { move, own } = viewOf(room);
    const { builds, roll, end } = own[0].own.legal;
    const action = roll
      ? { type: "roll" }
      : end
        ? { type: "end" }
        : { type: "build", piece: builds[0].piece, spot: builds[0].spots[0] };
    await patiently(room, "move", { ask: room.state.asks.get("1").id, action });
    await until(() => room.state.moves > move);
  }
}

test("a design with a new card is written, mended, tested by bots, and played", async () => {
  const ada = await arrive("Ada", "/", DESK);
  await ada.getByRole("link", { name: "Workshop", exact: true }).click();
  await button(ada, "New design").click();
  await ada.getByRole("dialog").getByRole("link", { name: "Pioneers" }).click();
  await paneOf(ada, "Picture").getByText("Windfall").waitFor();

  await rewrite(ada, LAURELS);
  await problemsOf(ada)
    .getByRole("button", { name: /Did you mean "points-to-win".*line 2/ })
    .click();
  expect(await editorOf(ada).locator(".cm-lintRange-error").textContent()).toBe("points-to-wn");
  await paneOf(ada, "Picture").getByText("Last version without errors").waitFor();
  await expectAccessible(ada);
  await ada.keyboard.press("Shift+End");
  await ada.keyboard.type("points-to-win: 3,\nplayer-c");
  await ada.getByRole("option", { name: "player-count" }).click();
  await ada.keyboard.type("2,");
  await paneOf(ada, "Picture").getByText("Two points.").waitFor();
  expect(await cursorLineOf(ada)).toBe("  player-count: 2,");

  async function tryOut() {
    await button(ada, "Test with bots").click();
    await ada.getByText(/^Played 5 of 5 games\.\s*$/).waitFor();
  }
  await button(ada, "Test").click();
  await ada.getByRole("combobox", { name: "Games" }).selectOption("5");
  await tryOut();
  await paneOf(ada, "Script errors")
    .getByRole("button", { name: /zero.*line 13/ })
    .click();
  expect(await cursorLineOf(ada)).toContain("2 / 0");
  await ada.keyboard.press("End");
  await ada.keyboard.press("Backspace");
  await ada.keyboard.type("1");
  await tryOut();
  await ada.getByText("No script failed.").waitFor();
  await expectAccessible(ada);
  const wins = await paneOf(ada, "Wins").locator("b").allTextContents();
  expect([wins.length, Number(wins[0]) + Number(wins[1])]).toEqual([2, 5]);
  await button(ada, "Save").click();
  await saved(ada);
  expect(await ada.getByText("The design has changed since.").count()).toBe(0);

  await button(ada, "Play").click();
  await button(ada, "Start the game").waitFor();
  const room = await (await signIn(url, "Bo")).join(new URL(ada.url()).pathname.split("/").at(-1));
  await room.request("sit", { seat: 1 });
  await button(ada, "Start the game").click();

  /** Once it is her turn and her page knows it, she clicks each of these, and together they make one move. */
  async function move(...targets) {
    await idle(room);
    const before = room.state.moves;
    await ada
      .getByLabel("History")
      .getByText(new RegExp(`of ${before}$`))
      .waitFor();
    for (const target of targets) await target.click();
    await until(() => room.state.moves > before);
  }
  await move(ada.locator("[data-spot]").first());
  await move(ada.locator("[data-spot]").first());
  await move(button(ada, "Roll"));
  await move(ada.getByRole("button", { name: "Buy a card" }));
  await move(button(ada, "End turn"));
  await move(button(ada, "Laurels"), button(ada, "Play"));
  await ada.getByLabel("Log").getByText("Hail, Ada!").waitFor({ state: "attached" });
  await ada.getByRole("heading", { name: "Ada wins" }).waitFor();
});

const MAIN = `@import ./cards/feast as feast
fair: {
  @extend: { value: default, explicit-overwrite-only: true },
  game: { card: { development: { feast: feast } } }
}`;
const FEAST = 'feast: { name: "Fête", description: "<b>Cake</b> for all." }';

test("a folder is opened, downloaded and published, and someone on a phone makes it their own", async () => {
  const folder = folderOf({
    "fair.skit": MAIN.replaceAll("\n", "\r\n"),
    "cards/feast.skit": Buffer.from(`\ufeff${FEAST}`, "utf16le"),
    "._fair.skit": "\0",
    "README.md": "# Fair",
  });
  const cy = await arrive("Cy", "/workshop", DESK);
  await button(cy, "Open files").click();
  const [chooser] = await Promise.all([
    cy.waitForEvent("filechooser"),
    button(cy, "Choose a folder").click(),
  ]);
  await chooser.setFiles(folder);
  await paneOf(cy, "Picture").getByText("Fête").waitFor();
  const tabs = cy.getByRole("navigation", { name: "Files" }).getByRole("button");
  expect(await tabs.allTextContents()).toEqual(["fair.skit", "cards/feast.skit"]);

  // An error leads to its file, which keeps its own undo history through a visit to another and a first save.
  await tabs.last().click();
  await editorOf(cy).press("ControlOrMeta+End");
  await cy.keyboard.type("!");
  await tabs.first().click();
  await problemsOf(cy).getByRole("button", { name: "cards/feast.skit, line 1" }).click();
  await cy.keyboard.press("ControlOrMeta+s");
  await saved(cy);
  await cy.keyboard.press("ControlOrMeta+z");
  await playable(cy);

  const [download] = await Promise.all([cy.waitForEvent("download"), button(cy, "Download").click()]);
  const zipped = Object.entries(unzipSync(readFileSync(await download.path())));
  expect([download.suggestedFilename(), ...zipped.map(([path, bytes]) => [path, strFromU8(bytes)])]).toEqual([
    "fair.zip",
    ["fair.skit", MAIN],
    ["cards/feast.skit", FEAST],
  ]);

  await cy.getByLabel("Title").fill("<i>Fair</i>");
  await button(cy, "Share").click();
  await cy.getByLabel("What is it about?").fill("A day off.");
  await button(cy, "Publish").click();
  await button(cy, "Unpublish").waitFor();
  await expectAccessible(cy);
  const link = await cy.getByLabel("Link to this design").inputValue();

  const di = await arrive("Di", link, PHONE);
  await di.getByText("By Cy. A day off.").waitFor();
  await paneOf(di, "Picture").getByText("<b>Cake</b> for all.").waitFor();
  await button(di, "Code").tap();
  await rewrite(di, "mine: { game: default }");
  await button(di, "Save a copy").tap();
  await saved(di);
  expect(di.url()).not.toBe(link);
  await di.getByRole("link", { name: "Back to the workshop" }).tap();
  await paneOf(di, "Your designs").getByText("<i>Fair</i> (copy)").waitFor();
  await expectAccessible(di);
  await paneOf(di, "Gallery").getByRole("link", { name: "By Cy" }).tap();
  await button(di, "Code").tap();
  await expect.poll(() => textOf(di)).toBe(MAIN);
});

test("unsaved work outlasts a reload, a dropped folder and a save from another tab", async () => {
  const [mine, theirs] = ["mine: { game: default }", "theirs: { game: default }"];
  const ed = await arrive("Ed", "/workshop", DESK);
  await button(ed, "New design").click();
  await ed.getByRole("dialog").getByRole("link", { name: "Pioneers" }).click();
  await button(ed, "Save").click();
  await saved(ed);
  const other = await ed.context().newPage();
  await other.goto(ed.url());
  await rewrite(other, theirs);
  await rewrite(ed, mine);
  await button(other, "Save").click();
  await saved(other);
  await other.close();

  await ed.reload();
  await ed.getByText("Your unsaved changes are back.").waitFor();
  const folder = folderOf({ "one.skit": "one: { game: default }", "two.skit": "two: { game: default }" });
  const hand = await ed.context().newCDPSession(ed);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await hand.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
  await ed.getByLabel("Which is the main file?").selectOption("two.skit");
  await button(ed, "Open as a new design").click();
  await problemsOf(ed).getByText("not checked: one.skit").waitFor();

  await ed.goBack();
  await expect.poll(() => textOf(ed)).toBe(mine);
  await button(ed, "Save").click();
  await button(ed, "Keep both: save mine as a copy").click();
  await saved(ed);
  expect(errors.splice(0)).toEqual([expect.stringContaining("409")]);
  await ed.getByRole("link", { name: "Back to the workshop" }).click();
  const titles = paneOf(ed, "Your designs").getByRole("heading", { level: 3 });
  await expect.poll(() => titles.allTextContents()).toEqual(["two", "My design (copy)", "My design"]);
  await titles.last().click();
  await expect.poll(() => textOf(ed)).toBe(theirs);

  await button(ed, "More").click();
  await button(ed, "Delete").click();
  await button(ed, "Delete the design").click();
  await expect.poll(() => titles.allTextContents()).toEqual(["two", "My design (copy)"]);
});
