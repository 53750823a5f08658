import { Quaternion, Vec3 } from "cannon-es";
import { expect, test } from "vitest";
import { signIn } from "../support/api.ts";
import { crewedArena, fightReaches } from "../support/arena.ts";
import { button } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const { url, arrive } = await browserSuite({}, { paints: false });
const guest = (name) => signIn(url, name);

const SMALL = { viewport: { width: 700, height: 520 }, deviceScaleFactor: 0.2 };
const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 0.2,
  hasTouch: true,
  isMobile: true,
};

/** A page at the helm of a ship in a running match, and the state as the enemy's pilot receives it. */
async function atTheHelm(options) {
  const { id, rooms } = await crewedArena(guest, [3], { hull: 60_000 });
  const [enemy] = rooms;
  const page = await arrive("Ada", `/rooms/${id}?seat=0`, options);
  await expect.poll(() => enemy.state.seats.get("0").holder).toBe("person");
  await enemy.request("start");
  await page.getByText("Pilot of Kestrel").waitFor();
  const { state } = enemy;
  return { page, state, ship: state.ships[0], begun: () => fightReaches(enemy, 0) };
}

/** Which way the ship spins about each of its own axes. Above zero is nose up, or to the left. */
function spinOf({ qx, qy, qz, qw, wx, wy, wz }) {
  const spin = new Quaternion(qx, qy, qz, qw).inverse().vmult(new Vec3(wx, wy, wz));
  const sign = (radPerS) => (Math.abs(radPerS) < 0.2 ? 0 : Math.sign(radPerS));
  return { pitch: sign(spin.x), yaw: sign(spin.y), roll: sign(spin.z) };
}

const STILL = { pitch: 0, yaw: 0, roll: 0 };

async function openControls(page) {
  await button(page, "Menu").click();
  await button(page, "Controls").click();
}

async function frames(page, count) {
  await page.evaluate(async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

test("a remapped key is explained, shown on the card and remembered, and losing focus releases it", async () => {
  const { page, ship, begun } = await atTheHelm(SMALL);
  await openControls(page);
  await button(page, "Roll left, key: ←").click();
  await page.keyboard.press("Escape");
  await button(page, "Roll left, key: ←").click();
  await page.keyboard.press("z");
  await page.getByText("Z is already used for “Spin assist”, which would be left with no key.").waitFor();
  await button(page, "Use it here").click();
  await button(page, "Spin assist, key: none").waitFor();

  await page.reload();
  await expect.poll(() => page.getByLabel("Keys").textContent()).toContain("Z→Roll");
  await begun();
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("ArrowDown");
  await expect.poll(() => spinOf(ship)).toEqual({ ...STILL, pitch: 1 });
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.up("ArrowDown");

  for (const lose of [
    () => window.dispatchEvent(new Event("blur")),
    () => document.dispatchEvent(new Event("visibilitychange")),
  ]) {
    await page.keyboard.down("z");
    await expect.poll(() => spinOf(ship)).toEqual({ ...STILL, roll: 1 });
    await page.evaluate(lose);
    await expect.poll(() => spinOf(ship)).toEqual(STILL);
    await page.keyboard.up("z");
  }

  for (const key of ["b", "b", "Shift+B", "F3", "F9", "F4"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem("wardroom:arena")))).toMatchObject({
    hudBrightness: 0.8,
    stars: false,
    music: false,
    figures: true,
  });

  await openControls(page);
  await button(page, "WASD and mouse").click();
  await button(page, "Done").click();
  await page.mouse.click(350, 260);
  await page.waitForFunction(() => document.pointerLockElement);
  let x = 350;
  await expect.poll(() => page.mouse.move((x += 40), 260).then(() => spinOf(ship).yaw)).toBe(-1);
  await page.keyboard.down("d");
  await expect.poll(() => spinOf(ship).roll).toBe(-1);
  await page.evaluate(() => document.exitPointerLock());
  await button(page, "Back to the match").waitFor();
  await expect.poll(() => spinOf(ship)).toEqual(STILL);
});

test("a joystick flies and fires as it comes, and is calibrated, remapped and remembered", async () => {
  const { page, state, ship, begun } = await atTheHelm(SMALL);
  const plugIn = () => {
    const buttons = Array.from({ length: 8 }, () => ({ pressed: false }));
    window.pads = [{ id: "Test stick", mapping: "", axes: [0, 0, 0], buttons }];
    navigator.getGamepads = () => window.pads;
  };
  await page.addInitScript(plugIn);
  await page.evaluate(plugIn);
  async function push(...axes) {
    await page.evaluate((axes) => (window.pads[0].axes = axes), axes);
    await frames(page, 2);
  }
  const press = (index, pressed) =>
    page.evaluate(([index, pressed]) => (window.pads[0].buttons[index].pressed = pressed), [index, pressed]);

  await begun();
  await push(0.5, -0.5, -0.5);
  await expect.poll(() => spinOf(ship)).toEqual({ pitch: -1, roll: -1, yaw: 1 });
  await push(0.3, 0, 0);

  await openControls(page);
  await button(page, "Joystick or gamepad").click();
  await button(page, "Calibrate").click();
  await button(page, "Next").click();
  await push(-0.5, 0, 0);
  await push(0.8, 0, 0);
  await button(page, "Finish").click();
  const rollNow = () => page.getByRole("meter", { name: "Roll now" }).getAttribute("aria-valuenow");
  await expect.poll(rollNow).toBe("100");
  await push(0.3, 0, 0);
  await expect.poll(rollNow).toBe("0");
  await page.getByRole("group", { name: "Pitch" }).getByLabel("Invert").check();
  await button(page, "Swap seats, button: none").click();
  await press(7, true);
  await button(page, "Swap seats, button: Button 8").waitFor();

  await page.reload();
  await page.getByText("Pilot of Kestrel").waitFor();
  await push(0.3, -1, 0);
  await expect.poll(() => spinOf(ship)).toEqual({ ...STILL, pitch: 1 });
  await page.evaluate(() => (window.pads = [null]));
  await expect.poll(() => spinOf(ship)).toEqual(STILL);

  await page.evaluate(plugIn);
  await press(7, true);
  await page.getByText("Upper gunner of Kestrel").waitFor();
  await expect.poll(() => page.getByLabel("Keys").textContent()).toContain("Button 1Fire");
  expect(state.shotCount).toBe(0);
  await press(0, true);
  await expect.poll(() => state.shotCount).toBeGreaterThan(0);
  const { weapon } = ship.upper;
  await page.mouse.move(350, 260);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => ship.upper.weapon).not.toBe(weapon);
});

test("two thumbs fly a ship, and then aim and fire a turret", async () => {
  const { page, state, ship, begun } = await atTheHelm(PHONE);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  async function spotOn(control, right = 0, down = 0) {
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2 + right, y: y + height / 2 + down };
  }
  const thumbs = page.getByLabel("Touch controls");

  await begun();
  await touch(
    "touchStart",
    await spotOn(thumbs.getByLabel("Thrust and yaw"), 0, -50),
    await spotOn(thumbs.getByLabel("Pitch and roll"), 50, 0),
  );
  await expect.poll(() => [Math.round(ship.thrust), spinOf(ship)]).toEqual([1, { ...STILL, roll: -1 }]);
  await touch("touchCancel");
  await expect.poll(() => [Math.round(Math.abs(ship.thrust)), spinOf(ship)]).toEqual([0, STILL]);
  await button(thumbs, "Stop").tap();
  await expect.poll(() => Math.hypot(ship.vx, ship.vy, ship.vz)).toBeLessThan(0.5);

  await page.getByRole("button", { name: /Swap with the upper/ }).tap();
  const fire = await spotOn(button(thumbs, "Fire"));
  await page.touchscreen.tap(230, 200);
  await touch("touchStart", { x: 230, y: 200 });
  await touch("touchMove", { x: 330, y: 200 });
  await expect.poll(() => ship.upper.yaw).toBeLessThan(-0.3);
  expect(state.shotCount).toBe(0);
  await touch("touchStart", { x: 330, y: 200 }, fire);
  await touch("touchMove", { x: 130, y: 200 }, fire);
  await expect.poll(() => ship.upper.yaw > 0.3 && state.shotCount > 0).toBe(true);
  await touch("touchEnd");
  await expect.poll(() => ship.upper.heatPercent).toBe(0);
  const { weapon } = ship.upper;
  await button(thumbs, "Weapon").tap();
  await expect.poll(() => ship.upper.weapon).not.toBe(weapon);
});
