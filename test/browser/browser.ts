import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Friends open a plain `http://` address that is not localhost, where browsers withhold many features. */
export const LAN_NAME = "wardroom.test";

const UNWANTED_FEATURES = [
  // Each window would load these parts of its address bar, at twice the cost of the window itself.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"],
  // This list replaces Playwright's own, so it repeats what matters from there.
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "OptimizationHints"],
];

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (found) return found;
  throw new Error("These tests need Chromium. Run `apt-get install chromium`, or set CHROMIUM to its path.");
}

/** The scene is built and the shaders are linked as usual, but the canvas stays blank. */
function skipDrawCalls() {
  for (const call of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
    WebGL2RenderingContext.prototype[call] = () => undefined;
}

/** With no GPU, painting a canvas is half the cost of a test. One that is about something else sets `paints: false`. */
export async function openBrowser(serverUrl, { flags = [], withoutFeatures = [], paints = true } = {}) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      // With no GPU, putting a page together through emulated GL doubles what a test costs.
      "--disable-gpu-compositing",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      // Only WebGL needs the emulated GPU. SVG and CSS are painted much faster without it.
      "--disable-gpu-rasterization",
      `--disable-features=${[...UNWANTED_FEATURES, ...withoutFeatures]}`,
      ...flags,
    ],
  });
  const origin = serverUrl.replace("127.0.0.1", LAN_NAME);
  /** Uncaught errors and console errors from every page. */
  const errors = [];

  /** A page with cookies of its own. */
  async function newPage(options = {}) {
    const context = await browser.newContext({
      baseURL: origin,
      viewport: { width: 800, height: 500 },
      ...options,
    });
    context.setDefaultTimeout(60_000);
    if (!paints) await context.addInitScript(skipDrawCalls);
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    return context.newPage();
  }

  return {
    origin,
    errors,
    newPage,
    /** Opens `link` and gives a name. */
    async arrive(name, link = "/", options = {}) {
      const page = await newPage(options);
      await page.goto(link);
      await page.getByLabel("Your name").fill(name);
      await page.getByRole("button", { name: "Come aboard" }).click();
      await page.getByLabel("Your name").waitFor({ state: "detached" });
      return page;
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    close: () => browser.close(),
  };
}
