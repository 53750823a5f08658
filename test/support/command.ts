import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const WARDROOM = join(import.meta.dirname, "..", "..", "bin", "wardroom.js");

/** Runs the built command to its end. */
export function run(args, env = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, ...env }, timeout: 50_000 };
    execFile(process.execPath, [WARDROOM, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Runs the built `wardroom serve` on loopback. Without a `data` folder it gets a temporary one. */
export async function serve({
  port = 0,
  data,
  flags = [],
  execArgv = [],
  command = WARDROOM,
  stderr = "inherit",
  env = {},
} = {}) {
  const folder = data ?? mkdtempSync(join(tmpdir(), "wardroom-"));
  const child = fork(
    command,
    ["serve", "--host", "127.0.0.1", "--port", String(port), "--data", folder, ...flags],
    {
      execArgv,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", stderr, "ipc"],
    },
  );
  const exited = once(child, "exit");
  // Unlike SIGTERM, it does not wait for matches.
  const kill = () => child.kill("SIGINT");
  process.on("exit", kill);
  const banner = await Promise.race([
    once(child.stdout, "data").then(String),
    exited.then(([code]) => Promise.reject(new Error(`The server exited with code ${code}`))),
  ]);
  return {
    child,
    banner,
    exited,
    url: banner.match(/https?:\/\/127\.0\.0\.1:\d+/)[0],
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
      if (!data) rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A server process that can be killed, and comes back on the same port and data. */
export async function mortalServer(settings = {}) {
  const data = mkdtempSync(join(tmpdir(), "wardroom-"));
  let server = await serve({ ...settings, data });
  const { url } = server;
  return {
    url,
    data,
    async kill(signal = "SIGKILL") {
      server.child.kill(signal);
      await server.exited;
    },
    async revive() {
      await server.stop();
      server = await serve({ ...settings, data, port: new URL(url).port });
    },
    async stop() {
      await server.stop();
      rmSync(data, { recursive: true });
    },
  };
}
