import { expect, onTestFinished, test } from "vitest";
import { call } from "../support/api.ts";
import { serve } from "../support/command.ts";
import { LAN_NAME } from "./browser.ts";
import { button } from "./crew.ts";
import { browserSuite } from "./suite.ts";

const PASSWORD = "correct horse";
const { arrive, newPage, errors, url } = await browserSuite();

const account = (page, name) => button(page, `Account: ${name}`);
const register = (name) => call(url, "POST", "/api/members", { body: { name, password: PASSWORD } });
const userOf = (page) => page.evaluate(async () => (await (await fetch("/api/session")).json()).user);

async function submit(page, action, fields) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page.locator("form"), action).click();
}

async function signIn(name, password = PASSWORD) {
  const page = await newPage();
  await page.goto("/");
  await button(page, "Sign in").click();
  await submit(page, "Sign in", { Username: name, Password: password });
  return page;
}

/** Chromium logs every refused request. */
function expectRefusals(...statuses) {
  expect(errors.splice(0)).toEqual(statuses.map((status) => expect.stringContaining(`status of ${status}`)));
}

test("a visitor registers over plain HTTP, signs out to the entrance, and signs in again", async () => {
  const page = await newPage();
  await page.goto("/");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, "Register").click();
  await submit(page, "Register", { Username: "李雷", Password: "short" });
  await page.getByRole("alert").getByText("at least 8 characters").waitFor();
  expectRefusals(400);
  await submit(page, "Register", { Password: PASSWORD });
  await page.getByRole("heading", { name: "Rooms" }).waitFor();
  const user = await userOf(page);

  await account(page, "李雷").click();
  await button(page, "Sign out").click();
  await page.getByLabel("Your name").waitFor();
  expect(await page.context().cookies()).toEqual([]);
  await button(page, "Sign in").click();
  await submit(page, "Sign in", { Username: "李雷", Password: PASSWORD });
  await account(page, "李雷").waitFor();
  expect(await userOf(page)).toEqual(user);
});

test("a guest registers in a room under a new name, and is still its host", async () => {
  const page = await arrive("Zo");
  const { id } = await userOf(page);
  await button(page, "Play with a friend").click();
  await button(page, "Copy link").waitFor();
  await account(page, "Zo").click();
  expect(await page.getByLabel("Username").inputValue()).toBe("Zo");
  await submit(page, "Register", { Username: "Zoë", Password: PASSWORD });
  await page.getByText("You are registered").waitFor();
  await button(page, "Close").click();
  await account(page, "Zoë").waitFor();
  const rooms = await page.evaluate(async () => (await fetch("/api/rooms")).json());
  expect([await userOf(page), rooms[0].host.id]).toEqual([{ id, name: "Zoë" }, id]);
});

test("a guest is warned before signing out, and can stay", async () => {
  const page = await arrive("Al");
  await account(page, "Al").click();
  await button(page, "Sign out").click();
  await page.getByText("you lose your seats and your games").waitFor();
  await button(page, "Stay").click();
  expect((await userOf(page)).name).toBe("Al");
  await button(page, "Sign out").click();
  await button(page, "Sign out and lose my games").click();
  await button(page, "Come aboard").waitFor();
  expect(await userOf(page)).toBeNull();
});

test("a new password sends the member's other browser to the entrance", async () => {
  await register("Ada");
  const [here, there] = [await signIn("Ada"), await signIn("Ada")];
  await account(there, "Ada").waitFor();
  await there.getByText("Looking…").waitFor({ state: "detached" });
  await account(here, "Ada").click();
  await submit(here, "Change password", {
    "Current password": "wrong horse",
    "New password": "battery staple",
  });
  await here.getByText("That is not your current password.").waitFor();
  expectRefusals(403);
  await submit(here, "Change password", { "Current password": PASSWORD });
  await here.getByText("Password changed.").waitFor();
  await button(there, "Come aboard").waitFor();
});

test.each([
  [
    ["--registration", "off"],
    ["Come aboard", "Sign in"],
  ],
  [
    ["--guests", "off"],
    ["Sign in", "Register"],
  ],
  [["--guests", "off", "--registration", "off"], ["Sign in"]],
])("with %j the entrance offers %j", async (flags, offers) => {
  const server = await serve({ flags });
  onTestFinished(server.stop);
  const page = await newPage();
  await page.goto(server.url.replace("127.0.0.1", LAN_NAME));
  await button(page, "Sign in").waitFor();
  expect(await page.locator("button:not(.icon)").allTextContents()).toEqual(offers);
});
