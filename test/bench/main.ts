import { Command, InvalidArgumentError } from "commander";
import { benchArena } from "./arena.ts";
import { benchBalance } from "./balance.ts";
import { benchFailover } from "./failover.ts";
import { benchLimits } from "./limits.ts";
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

function offer(name, bench, description) {
  return program
    .command(name)
    .description(description)
    .option("--json", "print one JSON object")
    .action(reporting(bench));
}

offer("arena", benchArena, "the server's cost for full, busy rooms")
  .option("--rooms <n>", "rooms of 12 clients", upTo(200), 25)
  .option("--seconds <n>", "how long to measure", upTo(600), 10)
  .option("--profile <folder>", "write the server's CPU profile there");
offer(
  "netcode",
  benchNetcode,
  "hit agreement and prediction error through a slow link, and one that stalls",
).option("--shots <n>", "stop after this many shots", upTo(20_000), 1000);
offer("balance", benchBalance, "how often each ship beats each other with equal bots").option(
  "--matches <n>",
  "for each figure",
  upTo(10_000),
  48,
);
offer("failover", benchFailover, "how soon a cluster's tables play on after losing their process").option(
  "--tables <n>",
  "tables in play",
  upTo(500),
  40,
);
offer("limits", benchLimits, "a tick's cost with the heaviest design that is allowed");
offer("words", benchWords, "the median time to list every play, for racks with 0, 1 and 2 blanks").option(
  "--rounds <n>",
  "how often to solve each position",
  upTo(200),
  15,
);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error.message}`);
}
process.exit();
