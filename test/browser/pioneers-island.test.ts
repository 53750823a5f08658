import { expect, test } from "vitest";
import { button } from "./crew.ts";
import { DESK, PHONE, riggedSuite } from "./pioneers-table.ts";

const { openTable } = await riggedSuite();

/** Ada is to place her first settlement. `corner` is the button for one beside the desert. */
async function openIsland(device) {
  const table = await openTable(2, "");
  const ada = await table.onPage("Ada", 0, device);
  await table.offPage("Bo", 1);
  await table.start();
  await ada.page.locator(".island-canvas[aria-busy=false]").waitFor();
  const corner = ada.page.getByRole("button", { name: "Settlement at brick 6, wool 4, desert" });
  async function measure() {
    const { x, y, width } = await corner.boundingBox();
    return { x: x + width / 2, y: y + width / 2, width };
  }
  return { table, ada, corner, measure };
}

test("a drag or a wheel on a target moves the map, a key picks it, and leaving frees the canvas", async () => {
  const { table, ada, corner, measure } = await openIsland({ ...DESK, reducedMotion: "reduce" });
  const { page } = ada;
  const fitted = await measure();

  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(fitted.x + 60, fitted.y, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await measure()).x - fitted.x).toBeCloseTo(60, -1);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await measure()).width).toBeGreaterThan(1.5 * fitted.width);
  await ada.press("Fit the island");
  await expect.poll(measure).toEqual(fitted);
  expect(table.room.state.moves).toBe(0);

  await corner.press("Enter");
  await ada.told("Place your Road");

  const context = await page
    .locator(".island canvas")
    .evaluateHandle((canvas) => canvas.getContext("webgl2"));
  await page.getByRole("link", { name: "Back to the lobby" }).click();
  await expect.poll(() => context.evaluate((gl) => gl.isContextLost())).toBe(true);
});

test("two fingers zoom, a tap only selects, and a second tap on the same place picks it", async () => {
  const { table, ada, corner, measure } = await openIsland(PHONE);
  const { page } = ada;
  const { x, y, width } = await measure();

  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((offset) => ({ x: x + offset, y })),
    });
  await touch("touchStart", 0, 40);
  await touch("touchMove", -20, 60);
  await touch("touchEnd");
  await expect.poll(async () => (await measure()).width / width).toBeCloseTo(2, 1);
  expect(await button(page, "Confirm").count()).toBe(0);

  await corner.tap();
  await button(page, "Confirm").waitFor();
  expect(table.room.state.moves).toBe(0);
  await ada.move(corner);
  await ada.told("Place your Road");
});
