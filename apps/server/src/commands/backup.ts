import { resolve } from "node:path";
import { Command } from "commander";
import type { Contents, Watcher } from "../backup/copy.ts";
import type { StorageSettings } from "../storage/storage.ts";
import { withStorageOptions } from "./arguments.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
const CLEARING_UP_MS = 5000;

interface Flags extends StorageSettings {
  json?: true;
  force?: true;
}

/** Shows progress on a terminal, and lets interrupted work clear up after itself. */
async function watched(work: (watcher: Watcher) => Promise<Contents>): Promise<Contents> {
  const interruption = new AbortController();
  // npx passes Ctrl+C on a second time, so it is a delay, and not a second signal, that ends work which hangs.
  function interrupt(): void {
    interruption.abort(new Error("It was interrupted."));
    setTimeout(() => process.exit(1), CLEARING_UP_MS).unref();
  }
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r${text}\x1b[K`);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work({
      signal: interruption.signal,
      onProgress: (rows, total) => show(`Row ${rows} of ${total}`),
    });
  } finally {
    show("");
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

function describe({ tables, wordLists }: Contents): string {
  const counts = {
    user: tables.user,
    table: tables.gameTable,
    move: tables.move,
    design: tables.design,
    "word list": wordLists.length,
  };
  return new Intl.ListFormat("en-GB").format(
    Object.entries(counts).map(([noun, count = 0]) => `${count} ${noun}${count === 1 ? "" : "s"}`),
  );
}

function report({ json }: Flags, file: string, contents: Contents, words: string): void {
  console.log(json ? JSON.stringify({ file: resolve(file), ...contents }) : words);
}

function command(name: string, description: string): Command {
  return withStorageOptions(new Command(name).description(description))
    .argument("<file>", "the backup")
    .option("--json", "print one JSON value")
    .showSuggestionAfterError(false);
}

export const backupCommand = command("backup", "copy everything to one file, also while the server runs")
  .option("--force", "replace the file if it exists")
  .action(async (file: string, flags: Flags, self: Command) => {
    const options = { force: flags.force, defaultFolder: self.getOptionValueSource("data") === "default" };
    // Loaded late, so that the other commands start quickly.
    const { backUp } = await import("../backup/backup.ts");
    const contents = await watched((watcher) => backUp(flags, file, { ...watcher, ...options }));
    report(flags, file, contents, `Backed up ${describe(contents)} to ${file}.`);
  });

export const restoreCommand = command("restore", "load a backup into an empty database").action(
  async (file: string, flags: Flags) => {
    const { restore } = await import("../backup/restore.ts");
    const contents = await watched((watcher) => restore(flags, file, watcher));
    report(
      flags,
      file,
      contents,
      `Restored ${describe(contents)}. Start the server, or restart it if it is running.`,
    );
  },
);
