import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";

/** Debian keeps servers' programs off an ordinary user's path. */
export function findProgram(name, debianPackage, folders = ["/usr/sbin"]) {
  const found = [...process.env.PATH.split(delimiter), ...folders]
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (found) return found;
  throw new Error(
    `These tests need ${name}. Run \`apt-get install ${debianPackage}\`, or put it on the path.`,
  );
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A server program that can be stopped and started again. It is up once it has printed `ready`. */
export function daemon(program, args, { ready, stopSignal, ...options }) {
  let running;
  const kill = () => running?.child.kill(stopSignal);
  return {
    async start() {
      const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
      running = { child, exited: once(child, "exit") };
      process.on("exit", kill);
      let output = "";
      await new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr])
          stream.on("data", (text) => ready.test((output = output.slice(-2000) + text)) && resolve());
        running.exited.then(() => reject(new Error(`${program} did not start: ${output}`)));
      });
    },
    async stop() {
      process.off("exit", kill);
      kill();
      await running?.exited;
      running = undefined;
    },
  };
}
