import { spawn } from "node:child_process";
import { join } from "node:path";
import { build, createServer } from "vite";

const ROOT = join(import.meta.dirname, "..");
const HOST = "127.0.0.1";
const PORT = process.env.PORT ?? "2567";
/** `/process/room?sessionId=…`: a room's socket. */
const ROOM_SOCKET = "^/[\\w-]+/[\\w-]+\\?sessionId=";

const target = `http://${HOST}:${PORT}`;
const page = await createServer({
  configFile: join(ROOT, "apps", "client", "vite.config.ts"),
  server: { host: HOST, proxy: { "^/api/": { target }, [ROOM_SOCKET]: { target, ws: true } } },
});

// The server runs from its build, because its bots' worker cannot load TypeScript.
const serverBuild = { configFile: join(ROOT, "apps", "server", "vite.config.ts"), logLevel: "warn" } as const;
await build(serverBuild);
await build({ ...serverBuild, build: { watch: {}, emptyOutDir: false } });
const serve = [join(ROOT, "bin", "wardroom.js"), "serve", "--host", HOST, "--port", PORT];
const server = spawn(process.execPath, ["--watch", ...serve], { stdio: ["ignore", "ignore", "inherit"] });
process.on("exit", () => server.kill());

await page.listen();
page.printUrls();
