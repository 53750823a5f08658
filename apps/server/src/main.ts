import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { backupCommand, restoreCommand } from "./commands/backup.ts";
import { serveCommand } from "./commands/serve.ts";
import { simulateCommand } from "./commands/simulate.ts";
import { skitCommand } from "./commands/skit.ts";
import { userCommand } from "./commands/user.ts";
import { wordsCommand } from "./commands/words.ts";

const program = new Command("wardroom")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand)
  .addCommand(simulateCommand)
  .addCommand(skitCommand)
  .addCommand(userCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(wordsCommand);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
