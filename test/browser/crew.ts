import { RAD_PER_PIXEL } from "../../apps/client/src/arena/controls/drag.ts";

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function sit(page, seat) {
  const row = page.getByRole("listitem", { name: seat });
  await button(row, "Sit").click();
  await button(row, "Stand").waitFor();
}

export async function gauge(page, name) {
  return Number(await page.getByRole("meter", { name, exact: true }).getAttribute("aria-valuenow"));
}

export function readyWeapon(page) {
  return page.getByLabel("Weapons").getByRole("button", { pressed: true });
}

/** Each player's row of the results, by the columns' headings. */
export function scoresOn(page) {
  return page.getByRole("table").evaluate(({ rows }) => {
    const [headings, ...lines] = Array.from(rows, ({ cells }) =>
      Array.from(cells, (cell) => cell.textContent),
    );
    return lines
      .filter((line) => line.length === headings.length)
      .map((line) => Object.fromEntries(line.map((text, column) => [headings[column], text])));
  });
}

export async function fightBegun(page) {
  await page.getByLabel("Gauges").waitFor();
  await page.locator(".countdown").waitFor({ state: "detached" });
}

/** Only the `watched` pages draw. The rest get no frames, like tabs in the background, and so cost little. */
export async function drawOnly(pages, watched) {
  const setDrawing = (drawing) => {
    const frames = (window.frameQueue ??= { request: requestAnimationFrame.bind(window), held: [] });
    window.requestAnimationFrame = drawing ? frames.request : (callback) => frames.held.push(callback);
    if (drawing) for (const callback of frames.held.splice(0)) frames.request(callback);
  };
  await Promise.all(pages.map((page) => page.evaluate(setDrawing, watched.includes(page))));
}

/** Where a marker stands in a fresh frame, in pixels from the centre of the screen. */
export function markerOf(page, selector) {
  return page.evaluate(async (selector) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const mark = document.querySelector(`.mark${selector}:not([hidden])`);
    if (!mark) return undefined;
    const { x, y } = mark.getBoundingClientRect();
    return {
      x: x - innerWidth / 2,
      y: y - innerHeight / 2,
      offScreen: mark.classList.contains("off-screen"),
    };
  }, selector);
}

/**
 * A gunner's hands. The returned function turns towards the enemy once, and says how many pixels off it was.
 * The arrows make the wide turns, because a mouse that is not captured stops at the window's edge.
 */
export async function takeTurret(page) {
  const { width, height } = page.viewportSize();
  const at = { x: width / 2, y: height / 2 };
  const focalPx = height / 2 / Math.tan((31 * Math.PI) / 180);
  const travelFor = (pixels) => Math.round(Math.atan(pixels / focalPx) / RAD_PER_PIXEL);
  await page.mouse.move(at.x, at.y);

  return async function track() {
    const { x, y } = (await markerOf(page, ".enemy")) ?? { x: 0, y: 0 };
    const to = { x: at.x + travelFor(x), y: at.y + travelFor(y) };
    if (Math.abs(to.x - width / 2) > 0.45 * width)
      await page.keyboard.press(x > 0 ? "ArrowRight" : "ArrowLeft");
    else if (Math.abs(to.y - height / 2) > 0.3 * height)
      await page.keyboard.press(y > 0 ? "ArrowDown" : "ArrowUp");
    else await page.mouse.move((at.x = to.x), (at.y = to.y));
    return Math.hypot(x, y);
  };
}
