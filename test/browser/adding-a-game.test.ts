import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/command.ts";
import { openBrowser } from "./browser.ts";
import { button } from "./crew.ts";

const root = join(import.meta.dirname, "..", "..");
const guide = readFileSync(join(root, "docs", "adding-a-game.md"), "utf8");

/** Its workspaces are its own, and every other package is a link to ours. */
function copyOfProject() {
  const copy = mkdtempSync(join(tmpdir(), "wardroom-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const part of ["apps", "bin", "packages", "scripts", "test/tables", "package.json", "tsconfig.json"])
    cpSync(join(root, part), join(copy, part), { recursive: true });
  mkdirSync(join(copy, "node_modules", "@wardroom"), { recursive: true });
  for (const name of readdirSync(join(root, "node_modules")).filter((each) => each !== "@wardroom"))
    symlinkSync(join(root, "node_modules", name), join(copy, "node_modules", name), "junction");
  for (const name of readdirSync(join(copy, "packages")))
    symlinkSync(join(copy, "packages", name), join(copy, "node_modules", "@wardroom", name), "junction");
  return copy;
}

/** Each block of code names its file in its first line. */
function followGuide(copy) {
  for (const [, kind, path, code] of guide.matchAll(/^```(tsx?|diff)\n(?:\/\/|#) (\S+)\n(.*?)^```/gms)) {
    const file = join(copy, path);
    const side = (sign) =>
      code
        .split("\n")
        .flatMap((line) => (line[0] === sign ? line.slice(1) : []))
        .join("\n");
    const before = kind === "diff" ? readFileSync(file, "utf8") : undefined;
    if (before) expect(before).toContain(side("-"));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, before?.replace(side("-"), side("+")) ?? code);
  }
}

test("the guide's game builds, is simulated, and is played to its end against a bot", async () => {
  const copy = copyOfProject();
  followGuide(copy);
  const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: copy });
  await node("--import", "tsx", join("scripts", "build.ts"));
  const command = join(copy, "bin", "wardroom.js");
  const { stdout } = await node(command, ...guide.match(/^npx wardroom (.*)/m)[1].split(" "), "--json");
  const { finished, seats } = JSON.parse(stdout);
  expect([finished, seats[0].wins > seats[1].wins]).toEqual([100, true]);

  const server = await serve({ command });
  onTestFinished(server.stop);
  const browser = await openBrowser(server.url);
  onTestFinished(browser.close);
  const page = await browser.arrive("Ada");
  await button(page.getByRole("region", { name: "Climb" }), "Play a bot").click();
  const cards = page.getByRole("button", { name: /^Play \d/ });
  for (let held = 5; held > 0; held--) {
    await expect.poll(() => cards.count()).toBe(held);
    await cards.first().click();
  }
  await button(page, "Rematch").waitFor();
  expect(await page.getByText(/plays \d+\./).count()).toBeGreaterThanOrEqual(10);
  expect(browser.errors).toEqual([]);
});
