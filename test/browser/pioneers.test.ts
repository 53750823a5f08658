import { handOf } from "@wardroom/games/pioneers";
import { expect, test } from "vitest";
import { expectAccessible, PHONE_ON_ITS_SIDE } from "./access.ts";
import { button } from "./crew.ts";
import { listen } from "./keyboard.ts";
import { DESK, outOfSight, PHONE, riggedSuite } from "./pioneers-table.ts";

const { loadDice, openTable, arrive } = await riggedSuite({ paints: false });

/** Ada starts rich, and the deck's first card asks each question that has a panel. */
const SHORT_GAME = `
  points-to-win: 4,
  hooks: {
    turn-start: func(game, board, players, player) {
      if player == players[0] and player.count_resources() < 3 {
        for resource := game.resource_types {
          board.bank.transfer_resources(player, resource, 6)
        }
      }
    }
  },
  card: { development: { knight: {
    name: "Oracle",
    description: "Ask, and be answered.",
    play-card: func(game, player) {
      ask = game.input_manager
      resource = ask.prompt_select_resource_type()
      count = ask.prompt_select_list_value("How many?", ["A few", "Many"], [2, 9])
      words = ask.input_default("Say something.", "Hello")
      ask.output("{}: {} {}".format(words, count, resource))
      self.played = True
    }
  } } }`;

const terms = (give, get) => ({ type: "offer", give: handOf(give), get: handOf(get) });

/** Keeps whatever appears from now on, so that a test cannot miss what is only there for a moment. */
async function watch(page) {
  await page.evaluate(() => {
    window.appeared = [];
    new MutationObserver((changes) =>
      window.appeared.push(...changes.flatMap(({ addedNodes }) => [...addedNodes])),
    ).observe(document.body, { childList: true, subtree: true });
  });
  const ofClass = (name) =>
    page.evaluate(
      (name) =>
        window.appeared
          .filter(({ className }) => className === name)
          .map(({ textContent, childElementCount }) => ({ textContent, childElementCount })),
      name,
    );
  return {
    /** How many cards flew, for each move. */
    flights: async () => (await ofClass("pioneers-flights")).map((each) => each.childElementCount),
    played: async () => (await ofClass("pioneers-played")).map((each) => each.textContent),
  };
}

test.each([
  ["clicking, on a desktop", { ...DESK, reducedMotion: "reduce" }],
  ["tapping, on a phone", PHONE],
  ["keys alone", { ...DESK, viewport: PHONE_ON_ITS_SIDE, reducedMotion: "reduce", byKeys: true }],
])("a whole game is played by %s", async (_, device) => {
  const table = await openTable(3, SHORT_GAME);
  const ada = await table.onPage("Ada", 0, device);
  const [bo, cy] = [await table.offPage("Bo", 1), await table.offPage("Cy", 2)];
  const { page } = ada;
  const logged = (text) => page.getByLabel("Log").getByText(text).first().waitFor({ state: "attached" });
  const [brick6, ore8, grain4, grain9] = [4, 11, 14, 7];
  const corner = (hex, direction) => table.hexes[hex].corners[direction];
  const [east, west] = [corner(ore8, 2), corner(grain9, 5)];
  const audit = () => device.byKeys && expectAccessible(page);
  await table.start();

  // Set-up, with a change of mind.
  await ada.told("Place your Settlement");
  await ada.place(`[data-spot="${west}"]`);
  await ada.move("Take back");
  await ada.place(`[data-spot="${east}"]`);
  await ada.told("Place your Road");
  await ada.place("[data-spot]");
  await ada.told("Bo is placing their Settlement.");
  const heard = await listen(page, ".island-news");
  await bo.settle(corner(brick6, 0));
  await cy.settle(corner(brick6, 3));
  await cy.settle(corner(grain4, 0));
  await bo.settle(corner(grain4, 3));
  await ada.place(`[data-spot="${west}"]`);
  await ada.place("[data-spot]");
  expect(table.shared().spots[east]).toEqual({ seat: 0, piece: 1 });
  const news = await heard();
  expect([news.length, news[0]]).toEqual([
    10,
    expect.stringMatching(/^Bo’s Settlement is at .*brick 6.* corner of A1\.$/),
  ]);
  expect(await page.getByLabel("The position").ariaSnapshot()).toMatch(
    /row "B2 brick 6 north: Bo’s Settlement, south: Cy’s Settlement /,
  );

  // Rolling, building and buying.
  loadDice(8);
  await ada.move("Roll");
  await page.getByRole("img", { name: "Rolled 8" }).waitFor();
  expect(await ada.hand()).toEqual({ lumber: 6, brick: 6, wool: 6, grain: 7, ore: 7 });
  await ada.press(ada.ware("Road"));
  await audit();
  await ada.place("[data-spot]");
  await ada.place(`[data-spot="${east}"]`);
  await page.getByLabel("Seat 1").getByLabel("3 of 4 points").waitFor();
  await ada.move(ada.ware("Buy a card"));
  expect(await ada.hand()).toEqual({ lumber: 5, brick: 5, wool: 5, grain: 4, ore: 3 });
  expect(await outOfSight(page)).toEqual([]);
  await ada.press("Oracle, 1 new");
  await page.getByText("you can play it from your next turn").waitFor();
  await audit();
  await ada.press("Put it back");

  // Trading with the bank at her 3:1 harbour, and then with the one who counters.
  await ada.move("Trade", "Give lumber", "Get ore", page.getByRole("button", { name: /^Bank/ }));
  for (const name of ["Trade", "Give wool", "Get grain"]) await ada.press(name);
  expect(await outOfSight(page)).toEqual([]);
  await audit();
  await ada.move("Offer");
  await bo.move({ type: "accept" });
  await cy.move(terms({ grain: 1 }, { brick: 2 }));
  await page.getByLabel("Replies").getByLabel("Bo accepts").waitFor();
  await page.getByLabel("Replies").getByLabel("Cy counters").waitFor();
  expect(await outOfSight(page)).toEqual([]);
  await audit();
  await ada.move(page.getByRole("button", { name: /^Trade with.*Cy/ }));
  expect(await ada.hand()).toEqual({ lumber: 2, brick: 3, wool: 5, grain: 5, ore: 4 });
  await ada.move("End turn");

  // Answering Bo's offers.
  loadDice(4);
  await bo.move({ type: "roll" });
  await bo.move(terms({ grain: 1 }, { ore: 1 }));
  await ada.told("Bo offers you a trade.");
  await page.getByLabel("Seat 1").getByRole("timer").waitFor();
  await ada.move("Counter", "Put back one of 1 ore", "Give wool", "Counter");
  expect(table.shared().offer.replies[0]).toMatchObject({ kind: "countered", give: handOf({ wool: 1 }) });
  await ada.move("Withdraw");
  await bo.move(terms({ grain: 1 }, { lumber: 1 }));
  await ada.move("Decline");
  await bo.move(terms({ grain: 1 }, { brick: 1 }));
  await ada.move("Accept");
  await bo.move({ type: "trade", seat: 0 });
  await bo.move({ type: "end" });

  // Cy's 7 halves her hand.
  loadDice(7);
  await cy.move({ type: "roll" });
  await ada.told("Discard 9 cards.");
  await page.getByLabel("Seat 1").getByLabel("over the limit of 7").waitFor();
  expect(await outOfSight(page)).toEqual([]);
  await audit();
  const [wool, grain] = [Array(5).fill("Discard wool"), Array(4).fill("Discard grain")];
  await ada.move(...wool, ...grain, "Discard 9 cards");
  expect(await ada.hand()).toEqual({ lumber: 2, brick: 2, wool: 0, grain: 2, ore: 4 });
  await cy.move({ type: "answer", choice: 0 });
  await cy.move({ type: "end" });

  // The card, and its questions.
  const seen = await watch(page);
  await ada.move("Oracle", "Play");
  await ada.move("ore");
  await ada.move("Many");
  await ada.write(page.getByLabel("Your answer"), "<b>Behold</b>");
  await ada.move("Answer");
  await logged("<b>Behold</b>: 9 ore");
  await expect.poll(seen.played).toEqual(["Ada playsOracleAsk, and be answered."]);
  await page.getByLabel("Played card").waitFor({ state: "detached" });

  // Her own 7, the robber, and the win.
  loadDice(7);
  await ada.move("Roll");
  await ada.move(
    ...["lumber", "lumber", "brick", "brick", "ore"].map((name) => `Discard ${name}`),
    "Discard 5 cards",
  );
  await ada.place(`[data-hex="${grain4}"]`);
  await audit();
  await ada.move(page.getByLabel("Your choice").getByRole("button", { name: "Cy" }));
  await logged("steals a card from");
  await ada.press(ada.ware("Road"), { force: true });
  await page.getByRole("alert").getByText("You are short of").waitFor();
  await ada.place(`[data-spot="${west}"]`);

  const results = page.getByRole("region", { name: "Results" });
  await results.getByRole("heading", { name: "Ada wins" }).waitFor();
  expect(await results.locator(".won .sources").textContent()).toMatch(/^\s*City 4$/);
  await results.getByText("7 came up 2 times").waitFor({ state: "attached" });
  const collected = results.getByRole("row", { name: "Ada" }).getByRole("cell");
  expect(await collected.allTextContents()).toEqual(["0", "0", "0", "1", "1", "2"]);
  // Nothing flies for someone who asks for less motion.
  expect(await seen.flights()).toEqual([]);
  await audit();
  await ada.press("See the board");
  await button(page, "Results").waitFor();
});

test("the host shuffles the map and sets the options, and two who share a screen play by them", async () => {
  const page = await arrive("Ada", "/", { ...DESK, reducedMotion: "reduce" });
  await button(page.getByRole("region", { name: "Pioneers" }), "Set up a table").click();
  const map = () => page.locator(".pioneers-preview > svg").innerHTML();
  const dealt = await map();
  loadDice(9);
  await button(page, "Shuffle").click();
  await expect.poll(map).not.toBe(dealt);

  // The server's answer is what changes a field.
  for (const [label, value] of Object.entries({ Players: "2", "Points to win": "12", Names: "silicon" })) {
    const field = page.getByRole("combobox", { name: label });
    await field.selectOption(value);
    await expect.poll(() => field.inputValue()).toBe(value);
  }
  await page.getByLabel("Friendly hacker").click();
  await button(page, "How to play").click();
  await page.getByText("The first to have 12 points").waitFor();
  await page.getByText("It spares players who show 2 points or fewer.").waitFor();
  await expectAccessible(page);
  await button(page, "Close").click();
  await expectAccessible(page);

  await button(page.getByRole("listitem", { name: "Seat 2" }), "Share this device").click();
  await page.getByLabel("Who plays this seat?").fill("Gran");
  await button(page, "Seat them").click();
  await page.getByText("Gran (with Ada)").waitFor();
  loadDice(12, 2);
  await button(page, "Start the game").click();
  await button(page, "Show my hand").click();
  for (const piece of ["Server", "Network"])
    await page
      .getByRole("button", { name: new RegExp(`^${piece} at`) })
      .first()
      .click();
  await page.getByText("Pass the device to Gran").waitFor();
  expect(await page.getByLabel("Your hand").count()).toBe(0);
  await button(page, "Show my hand").click();
  await page.getByLabel("Your hand").getByLabel("0 bandwidth").waitFor();
  await page.getByText("Gran, your turn. Place your Server").waitFor();
});

test("while the table takes no move, the next button waits under its own name", async () => {
  const table = await openTable(2, "set-up: { rounds: 1 }");
  const [ada, bo] = [await table.onPage("Ada", 0, PHONE), await table.offPage("Bo", 1)];
  await table.start();
  await ada.place("[data-spot]");
  await ada.place("[data-spot]");
  await bo.settle();
  loadDice(2);
  await ada.move("Roll");
  await table.room.request("pause", { paused: true });
  await ada.told(/paused/i);
  expect(await button(ada.page, "End turn").isEnabled()).toBe(false);
  await table.room.request("pause", { paused: false });
  await ada.move("End turn");
});

test("cards fly once for a move, and neither on arrival nor in the history", async () => {
  const table = await openTable(2, "set-up: { rounds: 1 }");
  const [bo, cy] = [await table.offPage("Bo", 0), await table.offPage("Cy", 1)];
  const { corners } = table.hexes[4];
  await table.start();
  await bo.settle(corners[0]);
  await cy.settle(corners[3]);

  const { page } = await table.onPage("Ed", "", DESK);
  const { flights } = await watch(page);
  await page.getByLabel("Bank").waitFor();
  expect(await page.getByLabel("Your hand").count()).toBe(0);
  loadDice(6);
  await bo.move({ type: "roll" });
  await expect.poll(flights).toEqual([2]);

  await button(page, "Move before").click();
  await page.getByRole("img", { name: "Rolled 6" }).waitFor({ state: "detached" });
  await button(page, "Back to the game").click();
  await page.getByRole("img", { name: "Rolled 6" }).waitFor();
  await bo.move({ type: "end" });
  loadDice(10);
  await cy.move({ type: "roll" });
  await page.locator(".pioneers-dice:not(.tumbling)[aria-label='Rolled 10']").waitFor();
  await expect.poll(flights).toEqual([2, 1]);
});

test("six phones play through a special building phase, and those who ask to are skipped in the next", async () => {
  const table = await openTable(
    6,
    "set-up: { rounds: 1 }, structure: { player-built: { road: { cost: { lumber: 0, brick: 0 } } } }",
  );
  // Six pages are slow to draw without a graphics card, so they are small, and join once set-up is over.
  const names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
  const settlers = await Promise.all(names.map((name, seat) => table.offPage(`${name}’s scout`, seat)));
  await table.start();
  for (const settler of settlers) await settler.settle();
  for (const settler of settlers) await settler.stand();
  const players = [];
  for (const [seat, name] of names.entries())
    players.push(await table.onPage(name, seat, { ...PHONE, deviceScaleFactor: 0.25 }));
  const [ada, bo, cy, di, ed, flo] = players;

  loadDice(2);
  await ada.move("Roll");
  await ada.move("End turn");
  await flo.told("Special building phase. Bo may build.");
  for (const player of [bo, cy, di, ed, flo]) {
    await player.told("Build or buy, then pass.");
    expect([await outOfSight(player.page), await button(player.page, "Trade").count()]).toEqual([[], 0]);
    if ([cy, ed, flo].includes(player)) await player.press(player.page.getByLabel("Pass automatically"));
    else await player.place("[data-spot]");
    await player.move("Pass");
  }
  expect(table.shared().players.map(({ stock }) => stock[0])).toEqual([14, 13, 14, 13, 14, 14]);

  loadDice(2);
  await bo.move("Roll");
  await bo.move("End turn");
  for (const player of [di, ada]) await player.move("Pass");

  loadDice(2);
  await cy.move("Roll");
  expect(await cy.page.getByLabel("Pass automatically").isChecked()).toBe(true);
});
