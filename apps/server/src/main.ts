import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./commands/serve.ts")).serveCommand],
  ["simulate", async () => (await import("./commands/simulate.ts")).simulateCommand],
  ["skit", async () => (await import("./commands/skit.ts")).skitCommand],
  ["user", async () => (await import("./commands/user.ts")).userCommand],
  ["backup", async () => (await import("./commands/backup.ts")).backupCommand],
  ["restore", async () => (await import("./commands/backup.ts")).restoreCommand],
  ["words", async () => (await import("./commands/words.ts")).wordsCommand],
]);

const program = new Command("wardroom").description(manifest.description).version(manifest.version);
// Loading them all takes half a second, and only the help needs that.
const named = COMMANDS.get(process.argv[2] ?? "");
for (const load of named ? [named] : COMMANDS.values()) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
