import { Command } from "commander";
import { renderUnicodeCompact } from "uqr";
import { type LOG_LEVELS, openLog } from "../log.ts";
import type { RunningServer } from "../server.ts";
import type { Settings } from "../settings.ts";
import { withServeOptions } from "./serve-options.ts";
import { stopOnSignals } from "./stopping.ts";

interface Flags extends Settings {
  tlsCert?: string;
  tlsKey?: string;
  drainSeconds: number;
  logLevel: (typeof LOG_LEVELS)[number];
}

function banner({ links, dataFolder, metricsUrl }: RunningServer): string {
  const rows = [
    ["On this computer", links.local],
    ...links.lan.map((link) => ["On your network", link]),
    ...(links.share && !links.lan.includes(links.share) ? [["For your friends", links.share]] : []),
    ["Data folder", dataFolder],
    ...(metricsUrl ? [["Metrics", metricsUrl]] : []),
  ];
  const closing = links.share
    ? [`Friends can scan this to open ${links.share}`, "", renderUnicodeCompact(links.share, { border: 2 })]
    : ["Only this computer can reach the server, so there is no link to share."];
  const table = rows.map(([label = "", value = ""]) => `  ${label.padEnd(18)}${value}`);
  return ["Wardroom is ready.", "", ...table, "", ...closing].join("\n");
}

function checkTogether({ tlsCert, tlsKey, turn, turnSecret, redisUrl, databaseUrl, ...flags }: Flags): void {
  if (!tlsCert !== !tlsKey) throw new Error("Give both --tls-cert and --tls-key, or neither.");
  if (!turn?.length !== !turnSecret) throw new Error("Give both --turn and --turn-secret, or neither.");
  if (redisUrl && !databaseUrl) throw new Error("A cluster needs DATABASE_URL as well as REDIS_URL.");
  if (!redisUrl && !flags.rooms)
    throw new Error("With --rooms off, other processes must hold the rooms. Set REDIS_URL.");
  if (redisUrl && flags.rooms && flags.trustProxy?.length && !flags.processUrl)
    throw new Error(
      "Behind a proxy, each process of a cluster that holds rooms needs a --process-url of its own.",
    );
}

async function serve(flags: Flags): Promise<void> {
  checkTogether(flags);
  const { tlsCert, tlsKey, drainSeconds, logLevel, ...settings } = flags;
  // Loaded late, so that the other commands start quickly.
  const tls = tlsCert && tlsKey ? (await import("../tls.ts")).readTls(tlsCert, tlsKey) : undefined;
  const { startServer } = await import("../server.ts");
  const log = openLog(logLevel);
  const server = await startServer({ ...settings, tls, warmUp: true }, log);
  // Colyseus does not await much of what it asks of Redis, and one error there must not end every match.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "A promise was rejected unheard"));
  stopOnSignals(server, drainSeconds, log);
  console.log(banner(server));
}

export const serveCommand = withServeOptions(new Command("serve").description("host the games")).action(
  serve,
);
