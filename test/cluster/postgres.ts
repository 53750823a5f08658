import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import pg from "pg";
import { daemon, findProgram, freePort } from "./daemon.ts";

const DEBIAN_HOME = "/usr/lib/postgresql";
const NOBODY = 65_534;

/** Runs one statement from outside, as an operator might. */
export async function query(url, statement, ...values) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement, values).finally(() => client.end())).rows;
}

/** A PostgreSQL server of its own, on loopback. `stop` is a crash, and `start` recovers from it. */
export async function startPostgres() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [];
  const initdb = findProgram(
    "initdb",
    "postgresql",
    versions.map((version) => join(DEBIAN_HOME, version, "bin")),
  );
  const folder = mkdtempSync(join(tmpdir(), "wardroom-postgres-"));
  // It refuses to run as root.
  const options = {
    cwd: folder,
    env: { LC_ALL: "C" },
    ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }),
  };
  if (options.uid) chownSync(folder, NOBODY, NOBODY);
  execFileSync(initdb, ["-D", folder, "-U", "wardroom", "-A", "trust", "-E", "UTF8", "--no-sync"], options);
  const port = await freePort();
  // Without fsync, since the machine itself is never switched off.
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", "", "-F"];
  const server = daemon(join(dirname(realpathSync(initdb)), "postgres"), args, {
    ...options,
    ready: /ready to accept connections/,
    stopSignal: "SIGQUIT",
  });
  await server.start();
  const urlOf = (name) => `postgres://wardroom:hunter2@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    ...server,
    psql: join(dirname(realpathSync(initdb)), "psql"),
    /** The URL of a new, empty database. */
    async newDatabase() {
      const name = `wardroom${++databases}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
