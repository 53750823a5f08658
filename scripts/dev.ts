import { spawn } from "node:child_process";
import { join } from "node:path";
import { build, type Connect, createServer } from "vite";

const ROOT = join(import.meta.dirname, "..");
const HOST = "127.0.0.1";
const PORT = process.env.PORT ?? "2567";
/** `/process/room?sessionId=…`: a room's socket. */
const ROOM_SOCKET = "^/[\\w-]+/[\\w-]+\\?sessionId=";

/** As the server does for a puzzle in someone else's page. */
const toEmbedPage: Connect.NextHandleFunction = (request, _response, next) => {
  if (request.url?.startsWith("/embed/")) request.url = "/embed.html";
  next();
};

const target = `http://${HOST}:${PORT}`;
const page = await createServer({
  configFile: join(ROOT, "apps", "client", "vite.config.ts"),
  plugins: [{ name: "embed", configureServer: ({ middlewares }) => void middlewares.use(toEmbedPage) }],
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
