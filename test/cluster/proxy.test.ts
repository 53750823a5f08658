import { afterAll, expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../browser/browser.ts";
import { button } from "../browser/crew.ts";
import { call, signIn } from "../support/api.ts";
import { until } from "../support/arena.ts";
import { chooseMove } from "../support/table.ts";
import { freePort } from "./daemon.ts";
import { startFleet } from "./fleet.ts";
import { startNginx } from "./nginx.ts";
import { enter } from "./player.ts";

// The certificate is made for this run, and signed by nobody.
process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";

const port = await freePort();
const url = `https://127.0.0.1:${port}/play`;
const behindProxy = ["--public-url", url, "--trust-proxy", "127.0.0.1", "--people-per-address", "3"];
const holding = (name) => [...behindProxy, "--process-url", `${url}/${name}`];
const fleet = await startFleet({
  web: [...behindProxy, "--rooms", "off"],
  "rooms-1": holding("rooms-1"),
  "rooms-2": holding("rooms-2"),
});
const stopNginx = await startNginx(port, fleet.members);
afterAll(() => Promise.all([stopNginx(), fleet.remove()]));

test("behind nginx, a page plays with a script, and follows its table when the process that holds it is killed", async () => {
  const browser = await openBrowser(url);
  onTestFinished(browser.close);
  const page = await browser.arrive("Ada", `${url}/`, { ignoreHTTPSErrors: true, reducedMotion: "reduce" });
  expect(await page.context().cookies()).toMatchObject([{ path: "/play/", secure: true, httpOnly: true }]);
  await button(page.getByRole("region", { name: "Words" }), "Set up a table").click();
  const link = await page.getByLabel("Link to this room").inputValue();
  const path = link.slice(url.length);
  expect([link, path]).toEqual([page.url(), expect.stringMatching(/^\/rooms\//)]);

  const bo = await signIn(url, "Bo");
  const room = await enter(url, bo.token, path);
  await room.request("sit", { seat: 1 });
  await button(page, "Start the game").click();
  await page.getByText("Your turn").first().waitFor();
  expect(browser.errors).toEqual([]);

  const holder = fleet.named[room.at.split("/").at(-1)];
  await holder.signal("SIGKILL");
  await page.getByText("Reconnecting").first().waitFor();
  await page.locator(".offline").waitFor({ state: "detached" });
  await button(page, "Pass").click();
  await button(page.getByRole("dialog"), "Pass").click();
  const again = await enter(url, bo.token, path);
  expect(again.at).not.toBe(room.at);
  await again.request("move", await until(() => chooseMove(again)));
  await page.getByLabel("History").getByText(/of 2$/).waitFor();
});

test("an address that a client forges is not believed, and the API outlives its own process", async () => {
  await fleet.named.web.signal("SIGTERM");
  const statuses = [];
  for (let tries = 0; tries < 7; tries++) {
    const forged = { body: { name: "Cy" }, headers: { "x-forwarded-for": `198.51.100.${tries}` } };
    statuses.push((await call(url, "POST", "/api/guests", forged)).status);
  }
  expect([statuses[0], statuses.at(-1)]).toEqual([200, 429]);
});
