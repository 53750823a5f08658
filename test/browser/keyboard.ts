/** A control that takes more Tabs than this to reach is out of reach. */
const MAX_TABS = 8;
const MAX_ARROWS = 80;

/** The name of what has the focus. It throws if nothing has, or if it does not show that it has. */
export async function focused(page) {
  const { name, fault } = await page.evaluate(() => {
    const active = document.activeElement;
    const name = (active.ariaLabel ?? active.textContent).replace(/\s+/g, " ").trim();
    if (active === document.body) return { fault: "The focus is lost." };
    const ringed = active.matches(":focus-visible") && getComputedStyle(active).outlineStyle !== "none";
    return { name, fault: ringed ? undefined : `The focus does not show on "${name}".` };
  });
  if (fault) throw new Error(fault);
  return name;
}

/** Presses `key` until the focus is on what is so named. */
export async function reach(page, name, key = "Tab") {
  const passed = [];
  while (passed.length <= (key.endsWith("Tab") ? MAX_TABS : MAX_ARROWS)) {
    passed.push(await focused(page));
    if (typeof name === "string" ? passed.at(-1) === name : name.test(passed.at(-1))) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} does not lead to ${name}, only to: ${[...new Set(passed)].join(" | ")}`);
}

export async function choose(page, name, key) {
  await reach(page, name, key);
  await page.keyboard.press("Enter");
}

/** The key that a player who can see `target` would press next to get there. */
function keyToward(target) {
  const active = document.activeElement;
  if (active === target) return undefined;
  const ahead = active.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (active.parentElement !== target.parentElement || target.tabIndex === 0)
    return ahead ? "Tab" : "Shift+Tab";
  if (target.closest("[role=toolbar]")) return ahead ? "n" : "p";
  return ahead ? "ArrowRight" : "ArrowLeft";
}

/** Takes the focus to a locator, by keys alone. */
export async function walkTo(page, target) {
  await target.waitFor();
  // After a click, as on the way in, the focus shows only once a key has been pressed.
  await page.keyboard.press("Shift");
  await focused(page);
  for (let tabs = 0, key; (key = await target.evaluate(keyToward));) {
    if (key.endsWith("Tab") && ++tabs > MAX_TABS) throw new Error(`${target} is too many Tabs away.`);
    await page.keyboard.press(key);
  }
  await focused(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Keeps what the live regions under `selector` are given from now on, which is what a screen reader would say. */
export async function listen(page, selector) {
  const heard = await page.locator(selector).evaluateHandle((region) => {
    const lines = [];
    new MutationObserver((changes) => {
      for (const { addedNodes, target, type } of changes)
        for (const node of type === "characterData" ? [target] : addedNodes) lines.push(node.textContent);
    }).observe(region, { childList: true, characterData: true, subtree: true });
    return lines;
  });
  return () => heard.jsonValue();
}

/** A turn of Sequence, from wherever the last one left the focus. */
export async function playCard(page) {
  if (/^(Swap|Discard)/.test(await focused(page))) return choose(page, /^Discard/);
  await page.keyboard.press("n");
  if ((await focused(page)).endsWith("with a jack")) await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
}
