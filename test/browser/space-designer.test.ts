import { expect, test } from "vitest";
import { expectAccessible } from "./access.ts";
import { button, fightBegun } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const { arrive } = await browserSuite();

const DESK = { viewport: { width: 1000, height: 640 }, deviceScaleFactor: 0.4, reducedMotion: "reduce" };

const editorOf = (page) => page.getByRole("textbox", { name: "Source", exact: true });
const textOf = async (page) => (await editorOf(page).locator(".cm-line").allTextContents()).join("\n");
const sliderOf = (page, name) => page.getByRole("slider", { name, exact: true });
const valueOf = async (page, name) => Number(await sliderOf(page, name).inputValue());
const refusalOf = (page) => page.getByRole("region", { name: "Designer" }).getByRole("alert");

async function drag(page, target, right, down) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
  await page.mouse.up();
}

test("an arena is made with the pointer, the keys and the code, and a ship crashes into its wall", async () => {
  const ada = await arrive("Ada", "/workshop", DESK);
  await button(ada, "New design").click();
  await ada
    .getByRole("dialog")
    .getByRole("link", { name: /^Arena/ })
    .click();
  const plan = ada.getByRole("application", { name: "Plan" });
  const chosen = plan.locator('[data-chosen="true"]');
  const press = async (...keys) => {
    for (const key of keys) await plan.press(key);
  };
  await plan.waitFor();

  // The designer follows the code, and the code follows the designer.
  await editorOf(ada).press("ControlOrMeta+a");
  await ada.keyboard.insertText("mine: { space: { arenas: { a: {\n  rocks: 7, // None yet.\n} } } }");
  await expect.poll(() => valueOf(ada, "Scattered rocks")).toBe(7);
  await sliderOf(ada, "Scattered rocks").press("Home");
  await ada.getByLabel("Name", { exact: true }).fill("The Wall");
  await expect.poll(() => textOf(ada)).toMatch(/the-wall: \{\s+rocks: 0, \/\/ None yet\.\s+name: "The Wall"/);

  await button(ada, "Add a box").click();
  await drag(ada, chosen, 40, 0);
  expect(await valueOf(ada, "Place x")).toBeGreaterThan(60);
  await press("ControlOrMeta+z");
  expect(await valueOf(ada, "Place x")).toBe(0);
  await drag(ada, plan.locator('[data-does="size"]').first(), 20, 0);
  expect(await valueOf(ada, "Size x")).toBeGreaterThan(140);
  await drag(ada, plan.locator('[data-does="turn"]'), 0, 40);
  expect(await valueOf(ada, "Turn y")).toBeGreaterThan(15);
  await press("ControlOrMeta+z", "e", "o");
  await expect.poll(() => textOf(ada)).toMatch(/turn: \[0, -15, 0\], spin: \d+/);
  await press("q", "o", "+", "b");
  await expect.poll(() => textOf(ada)).toContain("radius: 30");
  await press("Delete", "n");
  await expect.poll(() => textOf(ada)).not.toMatch(/radius|spin/);

  // The first ship starts at z = 220, facing the centre.
  await ada.getByLabel("Place z, as a number").fill("200");
  await refusalOf(ada).getByText("within 20 m of [0, 0, 220]").waitFor();
  await expectAccessible(ada);
  await ada
    .getByRole("region", { name: "Problems" })
    .getByRole("button", { name: /where a ship starts.*line 5/ })
    .waitFor();
  await press("ArrowUp", "ArrowUp");
  await refusalOf(ada).waitFor({ state: "detached" });
  expect(await valueOf(ada, "Place z")).toBe(180);

  await button(ada, "Play").click();
  await button(ada, "Start the match").waitFor();
  await ada.getByText("The Wall").first().waitFor();
  await ada.setViewportSize({ width: 640, height: 400 });
  await button(ada, "Start the match").click();
  await fightBegun(ada);

  const speeds = await ada.getByRole("meter", { name: "Speed", exact: true }).evaluateHandle((meter) => {
    const seen = [];
    const note = () => seen.push(Number(meter.getAttribute("aria-valuenow")));
    new MutationObserver(note).observe(meter, { attributeFilter: ["aria-valuenow"] });
    return seen;
  });
  await ada.keyboard.down("+");
  const crashSpeed = async () => {
    const seen = await speeds.jsonValue();
    const fastestBy = (count) => Math.max(...seen.slice(0, count));
    const stop = seen.findIndex((speed, count) => speed < fastestBy(count) - 8);
    return stop < 0 ? undefined : fastestBy(stop);
  };
  await expect.poll(crashSpeed).toBeDefined();
  // With no wall 25 m ahead, any ship would be faster than this before it met anything.
  expect(await crashSpeed()).toBeLessThan(60);
});
