import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { call } from "../support/api.ts";
import { serve } from "../support/command.ts";
import { daemon, findProgram, freePort } from "./daemon.ts";
import { startPostgres } from "./postgres.ts";

/** It saves nothing, so it comes back empty. */
async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", tmpdir()];
  const server = daemon(findProgram("redis-server", "redis-server"), args, {
    ready: /Ready to accept connections/,
    stopSignal: "SIGKILL",
  });
  await server.start();
  return { ...server, url: `redis://127.0.0.1:${port}` };
}

/** One Wardroom process, with a data folder of its own, that comes back on the same port. */
async function member(name, flags, env) {
  const [port, data] = [await freePort(), mkdtempSync(join(tmpdir(), "wardroom-"))];
  let server;
  const self = {
    ...{ name, port, data, url: `http://127.0.0.1:${port}`, up: false },
    /** Its log, as it was written. */
    log: "",
    async start() {
      server = await serve({ port, data, flags: ["--metrics-port", "0", ...flags], env, stderr: "pipe" });
      server.child.stderr.on("data", (text) => (self.log += text));
      self.up = true;
    },
    /** Resolves to the exit code, unless the signal only freezes or thaws it. */
    async signal(signal) {
      self.up = signal === "SIGCONT";
      server.child.kill(signal);
      if (["SIGSTOP", "SIGCONT"].includes(signal)) return undefined;
      const [code] = await server.exited;
      await server.stop();
      return code;
    },
    metrics: async () => (await fetch(server.banner.match(/http\S+\/metrics/)[0])).text(),
    isReady: async () => (await call(self.url, "GET", "/healthz")).status === 200,
    async remove() {
      if (server) await self.signal("SIGKILL");
      rmSync(data, { recursive: true });
    },
  };
  return self;
}

/** PostgreSQL, Redis, and a process for each entry of `flagsByName`, all started at once on a new database. */
export async function startFleet(flagsByName) {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const databaseUrl = await postgres.newDatabase();
  const env = { DATABASE_URL: databaseUrl, REDIS_URL: redis.url };
  const members = [];
  for (const [name, flags] of Object.entries(flagsByName)) members.push(await member(name, flags, env));
  await Promise.all(members.map(({ start }) => start()));
  return {
    ...{ postgres, redis, databaseUrl, members, env },
    named: Object.fromEntries(members.map((each) => [each.name, each])),
    async remove() {
      await Promise.all(members.map(({ remove }) => remove()));
      await Promise.all([postgres.remove(), redis.stop()]);
    },
  };
}
