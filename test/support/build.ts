import { execFileSync } from "node:child_process";
import { defaultGraph } from "./words.ts";

export function setup() {
  // Vitest sets NODE_ENV to "test", which would bundle React's development build.
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { env, stdio: "inherit" });
  // On a new machine, every server of the first tests would otherwise build it, all at once.
  defaultGraph();
}
