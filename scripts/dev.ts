import { spawn } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";

const ROOT = join(import.meta.dirname, "..");
const HOST = "127.0.0.1";
const PORT = process.env.PORT ?? "2567";
const TSX = fileURLToPath(import.meta.resolve("tsx/cli"));
/** `/process/room?sessionId=…`: a room's socket. */
const ROOM_SOCKET = "^/[\\w-]+/[\\w-]+\\?sessionId=";

const serve = [join(ROOT, "apps", "server", "src", "main.ts"), "serve", "--host", HOST, "--port", PORT];
const server = spawn(process.execPath, [TSX, "watch", "--clear-screen=false", ...serve], {
  stdio: ["ignore", "ignore", "inherit"],
});
process.on("exit", () => server.kill());

const target = `http://${HOST}:${PORT}`;
const page = await createServer({
  configFile: join(ROOT, "apps", "client", "vite.config.ts"),
  server: { host: HOST, proxy: { "^/api/": { target }, [ROOM_SOCKET]: { target, ws: true } } },
});
await page.listen();
page.printUrls();
