import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { afterAll, expect } from "vitest";
import { startServer } from "../../apps/server/src/server.ts";
import { signIn } from "./api.ts";

const workers = new URL("../../dist/server/", import.meta.url).href;
const pageFolder = join(import.meta.dirname, "..", "..", "dist", "client");

/** The real server, in this process, for one test file. Any error that it logs fails the file. */
export async function testServer(settings = {}) {
  const data = mkdtempSync(join(tmpdir(), "wardroom-"));
  const errors = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(JSON.parse(line)) });
  const server = await startServer(
    {
      host: "127.0.0.1",
      port: 0,
      data,
      workers,
      pageFolder,
      botPaceMs: 0,
      databaseUrl: globalThis.postgres?.url,
      ...settings,
    },
    log,
  );
  afterAll(async () => {
    await server.close();
    rmSync(data, { recursive: true });
    expect(errors).toEqual([]);
  });
  const url = server.links.local;
  return { url, data, errors, workers, guest: (name) => signIn(url, name) };
}
