import { expect, test } from "vitest";
import { button } from "./crew.ts";
import { PHONE, riggedSuite } from "./pioneers-table.ts";

const { loadDice, openTable } = await riggedSuite();

const QUICK_START = `set-up: { rounds: 1 }, robber: { discard-limit: 5 }, hooks: {
  turn-start: func(board, players) {
    for player := players {
      for resource := ["ore", "wool"] {
        board.bank.transfer_resources(player, resource, max(0, 3 - player.resources[resource]))
      }
    }
  }
}`;

test("two people on one phone take a placement back, trade and discard, and see only their own hands", async () => {
  const table = await openTable(2, QUICK_START);
  const phone = await table.onPage("Ada", 0, PHONE);
  const { page } = phone;
  await button(page, "Share this device").click();
  await page.getByLabel("Who plays this seat?").fill("Gran");
  await button(page, "Seat them").click();
  await table.start();

  async function passTo(name) {
    await page.getByText(`Pass the device to ${name}`).waitFor();
    expect(await page.getByLabel("Your hand").count()).toBe(0);
    await phone.press("Show my hand");
    await phone.told(new RegExp(`^${name}, `));
  }
  async function discard(seat) {
    const owed = table.shared().step.owed[seat];
    const cards = [...Array(3).fill("Discard ore"), ...Array(owed - 3).fill("Discard wool")];
    await phone.move(...cards, `Discard ${owed} cards`);
  }

  await passTo("Ada");
  await phone.place("[data-spot]");
  await phone.place("[data-spot]");
  await phone.press("Back to Ada");
  await phone.move("Take back");
  await phone.place("[data-spot]");
  await phone.press("Back to Ada");
  await phone.press("Pass the device");
  await passTo("Gran");
  await phone.place("[data-spot]");
  await phone.place("[data-spot]");

  await passTo("Ada");
  loadDice(2);
  await phone.move("Roll");
  await phone.move("Trade", "Give wool", "Get ore", "Offer");
  await passTo("Gran");
  await phone.move("Accept");
  await passTo("Ada");
  const before = await phone.hand();
  await phone.move(page.getByRole("button", { name: /^Trade with.*Gran/ }));
  expect(await phone.hand()).toEqual({ ...before, ore: before.ore + 1, wool: before.wool - 1 });
  await phone.move("End turn");

  await passTo("Gran");
  loadDice(7);
  await phone.move("Roll");
  // Gran has the phone, so she discards first although Ada's seat comes before hers.
  await phone.told(/^Gran, .*Discard/);
  await discard(1);
  await passTo("Ada");
  await discard(0);
  await passTo("Gran");
  expect(table.shared().step.kind).toBe("robber");
});
