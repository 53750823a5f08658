import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright-core";

const CLIENT = join(import.meta.dirname, "..", "apps", "client");
/** A `full` icon fills its square, because phones cut their own shape out of it. Browsers read a PNG named `.ico`. */
const ICONS = {
  "favicon.ico": { size: 48, full: false },
  "icon-192.png": { size: 192, full: false },
  "icon-512.png": { size: 512, full: false },
  "icon-full-180.png": { size: 180, full: true },
  "icon-full-512.png": { size: 512, full: true },
};

const crest = await readFile(join(CLIENT, "src", "shell", "crest.svg"), "utf8");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
for (const [name, { size, full }] of Object.entries(ICONS)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="${full ? "margin: 12%; background: #0a1424" : "margin: 0"}">${crest}`);
  await writeFile(join(CLIENT, "public", name), await page.screenshot({ omitBackground: !full }));
}
await browser.close();
