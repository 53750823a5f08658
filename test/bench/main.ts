import { Command, InvalidArgumentError } from "commander";
import { benchArena } from "./arena.ts";
import { benchBalance } from "./balance.ts";
import { benchNetcode } from "./netcode.ts";
import { benchWords } from "./words.ts";

function upTo(max) {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${max}.`);
  };
}

function reporting(bench) {
  return async ({ json, ...options }) => {
    const figures = await bench(options);
    const rows = Object.entries(figures).map(([name, value]) => `${name.padEnd(30)}${value}`);
    console.log(json ? JSON.stringify(figures) : rows.join("\n"));
  };
}

const program = new Command("npm run bench --");
program
  .command("arena")
  .description("the server's cost for full, busy rooms")
  .option("--rooms <n>", "rooms of 12 clients", upTo(200), 25)
  .option("--seconds <n>", "how long to measure", upTo(600), 10)
  .option("--profile <folder>", "write the server's CPU profile there")
  .option("--json", "print one JSON object")
  .action(reporting(benchArena));
program
  .command("netcode")
  .description("hit agreement and prediction error through a slow link")
  .option("--shots <n>", "stop after this many shots", upTo(20_000), 1000)
  .option("--json", "print one JSON object")
  .action(reporting(benchNetcode));
program
  .command("balance")
  .description("how often each ship beats each other with equal bots, and hard bots beat easy ones")
  .option("--matches <n>", "for each figure", upTo(10_000), 48)
  .option("--json", "print one JSON object")
  .action(reporting(benchBalance));
program
  .command("words")
  .description("the median time to list every play, for racks with 0, 1 and 2 blanks")
  .option("--rounds <n>", "how often to solve each position", upTo(200), 15)
  .option("--json", "print one JSON object")
  .action(reporting(benchWords));

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error.message}`);
}
process.exit();
