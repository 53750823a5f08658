import { expect, test } from "vitest";
import { signIn } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { cutShort, expectAccessible } from "./access.ts";
import { button, fightBegun, gauge, sit } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const { arrive, url } = await browserSuite({}, { paints: false });
const COARSE = { viewport: { width: 800, height: 600 }, deviceScaleFactor: 0.25, reducedMotion: "reduce" };

const choose = (within, name, label) => within.getByRole("combobox", { name }).selectOption({ label });
const item = (page, name) => page.getByRole("listitem", { name, exact: true });

test("the ship, weapons, bots and arena that are picked in the hangar are those of the match", async () => {
  const [ada, bo] = [await arrive("Ada", "/", COARSE), await signIn(url, "Bo")];
  await button(ada, "Create a room").click();
  await ada.getByRole("combobox", { name: "Designs from the workshop" }).selectOption("wasp");
  await expectAccessible(ada);
  await choose(ada, "Arena", "Halfway Station");
  await button(ada, "Create").click();
  await ada.getByRole("heading", { name: "Halfway Station" }).waitFor();
  await button(ada, "Change").click();
  await choose(ada, "Arena", "The Mill");
  await button(ada, "Done").click();
  await ada.getByRole("heading", { name: "The Mill" }).waitFor();

  await sit(ada, "Kestrel Upper gunner");
  await button(ada, "Settings").click();
  await ada.getByRole("combobox", { name: "Seat", exact: true }).waitFor();
  expect(await cutShort(ada, "dialog :is(select, bdi)")).toEqual([]);
  await button(ada, "Close").click();
  const [kestrel, heron] = [ada.getByLabel("Kestrel’s crew"), ada.getByLabel("Heron’s crew")];
  await button(kestrel, "Change ship").click();
  await item(ada, "Wasp").waitFor();
  await button(item(ada, "Interceptor"), "Choose").click();
  await item(ada, "Kestrel Upper gunner").getByRole("button", { name: "Change weapons" }).click();
  await button(item(ada, "Pulse"), "Slot 1").click();
  await expectAccessible(ada);
  await button(ada, "Done").click();
  await kestrel.getByText("Pulse · Missile").waitFor();
  await choose(heron, "Bots for the whole ship", "Easy");
  await choose(item(ada, "Heron Pilot"), "Bot for this seat", "Hard");
  await item(ada, "Heron Pilot").getByText("Hard bot").waitFor();
  await expectAccessible(ada);

  // Once a person flies it, the ship is theirs to pick.
  const room = await bo.join(new URL(ada.url()).pathname.split("/").at(-1));
  await room.request("sit", { seat: 0 });
  await button(kestrel, "Change ship").waitFor({ state: "detached" });
  await button(ada, "Start the match").click();

  const rack = ada.getByRole("group", { name: "Weapons" }).getByRole("button");
  await expect
    .poll(() => rack.allTextContents())
    .toEqual([expect.stringContaining("Pulse"), expect.stringContaining("Missile")]);
  await until(() => room.state.phase === "playing");
  const { arena, ships } = JSON.parse(room.state.setup);
  expect([arena.name, ships[0].spec.name]).toEqual(["The Mill", "Interceptor"]);
  expect(["3", "4", "5"].map((seat) => room.state.seats.get(seat).level)).toEqual(["hard", "easy", "easy"]);
  await room.leave();
});

test("the practice range names the player's own keys, and moves on when they do as it says", async () => {
  const page = await arrive("Ada", "/", COARSE);
  await page.evaluate(() => {
    localStorage.setItem("wardroom:keys", JSON.stringify({ keys: { faster: ["g"] } }));
    localStorage.setItem("wardroom:arena", JSON.stringify({ quality: "low" }));
  });
  await page.reload();
  await button(page, "Learn on the practice range").click();
  const lesson = page.getByRole("region", { name: "Lesson" });
  const reaches = (name) => lesson.getByRole("heading", { name }).waitFor();
  await lesson.getByText("Hold G until").waitFor();
  await expectAccessible(page);
  await fightBegun(page);
  expect(await gauge(page, "Progress")).toBe(0);

  await page.keyboard.down("g");
  await reaches("2/6 Brake");
  await page.keyboard.up("g");
  await page.keyboard.press("a");
  await reaches("3/6 Turn");
  await button(lesson, "Skip").click();
  await reaches("4/6 Roll");

  await button(lesson, "Learn the guns").click();
  await reaches("1/9 Aim");
  for (const next of ["Machine gun", "Heat", "Laser", "Power"]) {
    await button(lesson, "Skip").click();
    await reaches(next);
  }
  await lesson.getByText("Press 2 to ready the Laser.").waitFor();
  await page.keyboard.press("2");
  await lesson.getByText("Hold Space and watch the power fall.").waitFor();
  await page.keyboard.down(" ");
  await reaches("Missile");
});
