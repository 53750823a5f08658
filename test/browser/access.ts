import axe from "axe-core";
import { expect } from "vitest";

export const PHONE = { width: 390, height: 844 };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 390 };

/** Fails on any fault that axe-core calls serious or critical, in the page as it stands, or in the `part` that a selector names. */
export async function expectAccessible(page, part = "html") {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Text that is still fading in has less contrast than it will have.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ playState, effect }) => playState !== "running" || effect.getComputedTiming().endTime > 2000),
  );
  const { violations } = await page.evaluate(
    (part) => globalThis.axe.run(part, { resultTypes: ["violations"] }),
    part,
  );
  const faults = violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(faults).toEqual([]);
}

/** What matches `selector` and is not wholly on the first screen, or has something else lying over it. */
export async function offScreen(page, selector) {
  // Playwright scrolls when it has to try a tap again.
  await page.evaluate(() => scrollTo(0, 0));
  return page.locator(selector).evaluateAll((all) =>
    all.flatMap((panel) => {
      const { left, right, top, bottom } = panel.getBoundingClientRect();
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const onTop = panel.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      return inside && onTop ? [] : (panel.ariaLabel ?? panel.textContent);
    }),
  );
}

/** What matches `selector` and has less room than its text needs. */
export function cutShort(page, selector) {
  return page.locator(selector).evaluateAll((all) =>
    all.flatMap((element) => {
      const { width } = element.getBoundingClientRect();
      // A select never overflows: it shortens its text.
      const twin = element.matches("select") && element.parentNode.appendChild(element.cloneNode(true));
      if (twin) twin.style.cssText = "position: fixed; width: max-content; max-width: none";
      const needed = twin ? twin.offsetWidth : element.scrollWidth;
      if (twin) twin.remove();
      return needed > width + 1 ? element.textContent : [];
    }),
  );
}
