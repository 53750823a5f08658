import { once } from "node:events";
import { createServer } from "node:http";
import { lexiconOf, listPlays, MAX_GCG_BYTES, squareName } from "@wardroom/games/words";
import { afterAll, afterEach, expect, onTestFinished, test } from "vitest";
import { call } from "../support/api.ts";
import { testServer } from "../support/server.ts";
import { playMoves, startedTable, viewOf } from "../support/table.ts";
import { defaultGraph } from "../support/words.ts";
import { expectAccessible } from "./access.ts";
import { openBrowser } from "./browser.ts";
import { button } from "./crew.ts";
import { choose, focused } from "./keyboard.ts";

// In this process, so that its day can be fixed and midnight never passes.
const { url, guest } = await testServer({ now: () => new Date("2130-01-02T12:00Z") });
const { origin, arrive, newPage, errors, closePages, close } = await openBrowser(url);
afterEach(async () => {
  await closePages();
  expect(errors.splice(0)).toEqual([]);
});
afterAll(close);

const DESK = { viewport: { width: 1000, height: 720 }, deviceScaleFactor: 0.5, reducedMotion: "reduce" };
const PATIENTLY = { timeout: 30_000 };

const region = (page, name) => page.getByRole("region", { name, exact: true });
const sourceOf = async (page) =>
  (
    await page.getByRole("textbox", { name: "Source", exact: true }).locator(".cm-line").allTextContents()
  ).join("\n");
const easelSquare = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}\\b`) });
const deskSquare = (page, name) => page.locator(`[data-square="${name}"]`);

/** The square lies under the board's canvas. */
async function spell(page, square, letters) {
  const keys = page.getByLabel("Type on the board");
  await keys.waitFor();
  await deskSquare(page, square).click({ force: true });
  await keys.pressSequentially(letters);
  await keys.press("Enter");
}

/** Somebody's blog, on an origin of its own. */
async function blogWith(html) {
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html; charset=utf-8").end(`<!doctype html>${html}`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("a puzzle is painted in the designer, shared, and solved in a frame on another site", async () => {
  const title = `Ada's "<b>" & co`;
  const ada = await arrive("Ada", "/workshop", DESK);
  await button(ada, "New design").click();
  await ada.getByRole("dialog").getByRole("link", { name: "Words" }).click();
  await ada.getByLabel("Title").fill(title);
  await ada.getByLabel("Columns").selectOption("7");
  await ada.getByLabel("Rows").selectOption("5");
  await button(ada, "Clear").click();
  await ada.getByLabel("Mirror premiums").selectOption("sides");
  await button(ada, "Triple word").click();
  await easelSquare(ada, "A2").dragTo(easelSquare(ada, "A4"));
  await button(ada, "Fixed tile").click();
  await easelSquare(ada, "D3").click();
  await ada.keyboard.type("cat");
  await ada.getByLabel("First rack").fill("sqq");

  await region(ada, "Designer").getByText('The bag has too few "Q"').waitFor();
  await ada.getByLabel("Count of Q").fill("2");
  await ada.getByLabel("Value of S").fill("5");
  await region(ada, "Problems").getByText("Ready to play").waitFor();
  expect(await sourceOf(ada)).toMatch(/^\/\/ Paint.*"T \. \. \. \. \. T".*"\. \. \. C A T \."/s);
  await expectAccessible(ada, "[aria-label=Designer]");
  await button(ada, "Share as a puzzle").click();
  await ada.getByRole("heading", { name: title }).waitFor();
  await button(ada, "Share").click();
  await ada.getByText("An HTTPS blog needs an HTTPS server").waitFor();
  await expectAccessible(ada);
  const snippet = await ada.getByLabel("Snippet for a blog").inputValue();

  const reader = await newPage(DESK);
  const sockets = [];
  reader.on("websocket", (socket) => sockets.push(socket.url()));
  await reader.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new Error(`A third party's frame may have no ${name}.`);
        },
      });
    }
  });
  await reader.goto(await blogWith(snippet));
  const frame = reader.getByTitle(`Words puzzle: ${title}`, { exact: true }).contentFrame();
  await spell(frame, "C3", "s");
  await region(frame, "Result").getByText("20 short of the best").waitFor();
  await button(frame, "Try again").click();
  await spell(frame, "G3", "s");
  await region(frame, "Result").getByText("The best play!").waitFor();
  expect(await frame.getByRole("list", { name: "Plays" }).getByRole("button").first().textContent()).toMatch(
    /CATS.*30$/,
  );
  expect(origin + (await frame.getByRole("link").getAttribute("href"))).toBe(ada.url());
  expect([await reader.context().cookies(), sockets]).toEqual([[], []]);

  await reader.goto(await blogWith(snippet.replace("/embed", "")));
  await expect.poll(() => errors.join(), PATIENTLY).toContain("frame-ancestors 'none'");
  expect(errors.splice(0).filter((error) => !error.includes("frame-ancestors"))).toEqual([]);
});

test("the designer follows the code, and asks before it overwrites a sum", async () => {
  const bo = await arrive("Bo", "/workshop/pocket", DESK);
  const code = "a: { words: {\n// Mine.\nbonus: classic.words.bonus * 2,\nrack-size: 9 } }";
  await bo.getByRole("textbox", { name: "Source", exact: true }).press("ControlOrMeta+a");
  await bo.keyboard.insertText(code);
  await expect.poll(() => bo.getByLabel("Bonus").inputValue(), PATIENTLY).toBe("100");
  await bo.getByLabel("Bonus").fill("7");
  await button(bo, "Keep it").click();
  expect(await sourceOf(bo)).toBe(code);
  await bo.getByLabel("Bonus").fill("8");
  await button(bo, "Replace it").click();
  expect(await sourceOf(bo)).toBe(code.replace("classic.words.bonus * 2", "8"));
  await button(bo, "Undo the last change").click();
  expect(await sourceOf(bo)).toBe(code);
});

async function lay(page, { kit }, { at, tiles }) {
  const keys = page.getByLabel("Type on the board");
  await keys.waitFor();
  await deskSquare(page, squareName(kit, tiles[0].square)).click({ force: true });
  if (!/^\d/.test(at)) await keys.press("Space");
  for (const { letter } of tiles)
    await keys.press(letter === letter.toUpperCase() ? letter.toLowerCase() : `Shift+${letter}`);
  await keys.press("Enter");
}

test("today's puzzle is open to all, and its scores count a signed-in player's first attempt", async () => {
  const { body: puzzle } = await call(url, "GET", "/api/puzzles/today");
  const plays = listPlays(puzzle.kit, lexiconOf(defaultGraph()), puzzle.board, puzzle.rack);
  const [best, worst] = [plays[0], plays.at(-1)];
  const cy = await newPage(DESK);
  await cy.goto("/puzzles/today");
  await cy.getByText("Sign in before you play").waitFor();
  await cy.getByText("Scores of 2 January 2130").waitFor();
  await button(cy, "Sign in").click();
  await cy.getByLabel("Your name").fill("Cy");
  await button(cy, "Come aboard").click();
  await cy.getByText("Only your first attempt is counted.").waitFor();
  await lay(cy, puzzle, worst);
  const ownScore = region(cy, "Scores").getByRole("listitem");
  expect(await ownScore.textContent()).toBe(`1Cy${worst.score}`);
  expect(await focused(cy)).toMatch(/^Rank \d/);
  await expectAccessible(cy);
  await choose(cy, "Try again", "Shift+Tab");
  expect(await focused(cy)).toBe("Type on the board");
  await lay(cy, puzzle, best);
  await cy.getByText("The best play!").waitFor();
  await cy.reload();
  await cy.getByText(`Your first attempt scored ${worst.score}.`).waitFor();
  expect(await ownScore.textContent()).toBe(`1Cy${worst.score}`);

  await button(cy, "Share").click();
  const linkOf = (name) => region(cy, name).getByLabel("Link", { exact: true }).inputValue();
  expect(await linkOf("Today's puzzle")).toBe(`${origin}/puzzles/today`);
  expect(await linkOf("This puzzle")).toBe(`${origin}/puzzles/${puzzle.id}`);
  await button(cy, "Close").click();
  await button(cy, "Another puzzle").click();
  await cy.getByText("No first attempts yet.").waitFor();
});

test("a finished single rack leads to its puzzle", async () => {
  const { id, rooms } = await startedTable(guest, [0], {
    game: "words",
    seats: 1,
    options: { mode: "puzzle" },
  });
  const { board } = viewOf(rooms[0]).shared;
  await playMoves(rooms, 1);
  const di = await arrive("Di", `/puzzles/from/${id}`, DESK);
  await di.getByRole("heading", { name: "A single rack" }).waitFor();
  expect((await call(url, "GET", `/api${new URL(di.url()).pathname}`)).body.board).toEqual(board);
});

const GAME = `#player1 zoe Zoë
#player2 al Al
>zoe: ACHORNT 8D ANCHOR +24 24
#note Très <b>bien</b> joué, déjà à la première.
>al: EIIOSUU -IUU +0 0
>zoe: ADEEITV 8D ......ED +15 39
`;

test("a record is stepped through, with its wrong score marked, and what is no game is refused", async () => {
  const page = await newPage(DESK);
  const open = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "a.gcg", mimeType: "text/plain", buffer });
  const totals = () => page.getByRole("list", { name: "Totals" }).getByRole("listitem").allTextContents();
  await page.goto("/replay");
  await open(Buffer.from("Dear diary"));
  await page.getByRole("alert").getByText("This is no GCG game").waitFor();
  await open(Buffer.alloc(MAX_GCG_BYTES + 1));
  await page.getByRole("alert").getByText("1 MB at most").waitFor();

  await open(Buffer.from(GAME, "latin1"));
  await button(page, "Forward").click();
  expect(await page.getByRole("note").textContent()).toBe("Très <b>bien</b> joué, déjà à la première.");
  await page.getByRole("img", { name: "A C H O R N T" }).waitFor();
  await page.keyboard.press("ArrowRight");
  await page.getByText("2 of 3").waitFor();
  await button(page, "Line 6: recorded as 15, but it comes to 14.").click();
  await expectAccessible(page);
  expect(await totals()).toEqual(["Zoë 39", "Al 0"]);
  expect(await deskSquare(page, "K8").getAttribute("data-letter")).toBe("D");
  const sheet = page.getByRole("list", { name: "Score sheet" });
  expect(await sheet.getByRole("button", { name: "Does not add up" }).textContent()).toContain("ANCHORED");
  await sheet.getByText("Exchanged IUU").click();
  expect(await deskSquare(page, "K8").getAttribute("data-letter")).toBeNull();
});
