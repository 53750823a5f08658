import { afterAll, afterEach, expect } from "vitest";
import { mortalServer } from "../support/command.ts";
import { openBrowser } from "./browser.ts";

/** The built server and a browser, for one test file. An error in any page's console fails its test. */
export async function browserSuite(settings, browserSettings) {
  const server = await mortalServer(settings);
  const browser = await openBrowser(server.url, browserSettings);
  afterEach(async () => {
    await browser.closePages();
    expect(browser.errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    await server.stop();
  });
  return { ...browser, url: server.url, server };
}
