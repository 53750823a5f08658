import { spawnSync } from "node:child_process";
import { Command, InvalidArgumentError, Option } from "commander";
import { benchArena } from "./arena.ts";
import { benchBalance } from "./balance.ts";
import { benchFailover } from "./failover.ts";
import { benchGrowth } from "./growth.ts";
import { benchLimits } from "./limits.ts";
import { benchMixed } from "./mixed.ts";
import { benchNetcode } from "./netcode.ts";
import { benchTables } from "./tables.ts";
import { benchWords } from "./words.ts";

function upTo(max) {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${max}.`);
  };
}

/** What a benchmark has `beside` its own figures goes in further columns. */
function tableOf({ beside = {}, ...own }) {
  const columns = [own, ...Object.values(beside)];
  const rows = Object.keys(own).map((key) => [key, ...columns.map((figures) => figures[key] ?? "")]);
  if (columns.length > 1) rows.unshift(["", "wardroom", ...Object.keys(beside)]);
  const line = ([key, ...values]) => key.padEnd(30) + values.map((value) => `${value}`.padEnd(12)).join("");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

function reporting(bench) {
  return async ({ json, ...options }) => {
    const figures = await bench(options);
    console.log(json ? JSON.stringify(figures) : tableOf(figures));
  };
}

/** With 2,000 clients in this process, its own collector would add 20 ms to the times that they measure. */
function runWithShortPauses() {
  const flag = "--max-semi-space-size=2";
  if (process.execArgv.includes(flag)) return;
  const again = [flag, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync(process.execPath, again, { stdio: "inherit" }).status ?? 1);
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
  .option("--spectators <n>", "add these to the first room", upTo(180), 0)
  .addOption(
    new Option("--bots", "give every seat to a hard bot, and each room one spectator").conflicts("baselines"),
  )
  .option("--baselines", "also run a plain Colyseus arena, and bare sockets with the same traffic")
  .option("--profile <folder>", "write the server's CPU profile there");
offer("tables", benchTables, "how soon a move is acknowledged, with every table moving once a second")
  .option("--tables <n>", "tables of 4 clients", upTo(2000), 500)
  .option("--seconds <n>", "how long to measure", upTo(600), 5)
  .option("--profile <folder>", "write the server's CPU profile there")
  .hook("preAction", runWithShortPauses);
offer("growth", benchGrowth, "the lobby, a join and a move, before and after the database grows tenfold");
offer("mixed", benchMixed, "the lag of 10 arenas beside 100 tables, hints, sign-ins and looping scripts")
  .option("--seconds <n>", "how long to measure", upTo(40), 10)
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
