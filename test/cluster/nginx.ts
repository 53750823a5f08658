import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate } from "selfsigned";
import { daemon, findProgram } from "./daemon.ts";

const EXAMPLE = join(import.meta.dirname, "..", "..", "deploy", "nginx.conf");

/** The shipped example, with only its addresses and its certificate's folder changed. */
export async function startNginx(port, members) {
  const folder = mkdtempSync(join(tmpdir(), "wardroom-nginx-"));
  const { cert, private: key } = await generate(undefined, { keyType: "ec", algorithm: "sha256" });
  let site = readFileSync(EXAMPLE, "utf8")
    .replaceAll("/etc/wardroom", folder)
    .replace("listen 443", `listen 127.0.0.1:${port}`);
  for (const member of members) site = site.replaceAll(`${member.name}:2567`, `127.0.0.1:${member.port}`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const files = {
    "cert.pem": cert,
    "key.pem": key,
    "nginx.conf": `daemon off; pid nginx.pid; error_log stderr notice; events {} http { ${temporary.join(" ")} ${site} }`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const server = daemon(findProgram("nginx", "nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    ready: /start worker process \d/,
    stopSignal: "SIGTERM",
  });
  await server.start();
  return () => server.stop().then(() => rmSync(folder, { recursive: true }));
}
