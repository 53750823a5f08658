import { Command, InvalidArgumentError, Option } from "commander";
import { renderUnicodeCompact } from "uqr";
import { ROOM_CREATORS } from "../accounts/policy.ts";
import type { Links } from "../links.ts";
import type { Settings } from "../server.ts";
import { dataOption, iceUrls, oneOf, onOrOff, wholeNumber } from "./arguments.ts";

interface Flags extends Settings {
  tlsCert?: string;
  tlsKey?: string;
}

function publicUrl(text: string): string | undefined {
  if (text === "") return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new InvalidArgumentError("Give a whole address, such as https://games.example.org.");
  }
  if (url.href !== `${url.origin}/`) throw new InvalidArgumentError("Give the address without a path.");
  return url.origin;
}

export function banner(links: Links, data: string): string {
  const rows = [
    ["On this computer", links.local],
    ...links.lan.map((link) => ["On your network", link]),
    ...(links.share && !links.lan.includes(links.share) ? [["For your friends", links.share]] : []),
    ["Data folder", data],
  ];
  const closing = links.share
    ? [`Friends can scan this to open ${links.share}`, "", renderUnicodeCompact(links.share, { border: 2 })]
    : ["Only this computer can reach the server, so there is no link to share."];
  const table = rows.map(([label = "", value = ""]) => `  ${label.padEnd(18)}${value}`);
  return ["Wardroom is ready.", "", ...table, "", ...closing].join("\n");
}

async function serve({ tlsCert, tlsKey, ...settings }: Flags): Promise<void> {
  if (!tlsCert !== !tlsKey) throw new Error("Give both --tls-cert and --tls-key, or neither.");
  if (!settings.turn?.length !== !settings.turnSecret)
    throw new Error("Give both --turn and --turn-secret, or neither.");
  // Loaded late, so that the other commands start quickly.
  const tls = tlsCert && tlsKey ? (await import("../tls.ts")).readTls(tlsCert, tlsKey) : undefined;
  const { startServer } = await import("../server.ts");
  const server = await startServer({ ...settings, tls, warmUp: true });
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void server.close().finally(() => process.exit()));
  }
  console.log(banner(server.links, server.dataFolder));
}

export const serveCommand = new Command("serve")
  .description("host the games")
  .addOption(new Option("--host <host>", "the address to listen on (default: every interface)").env("HOST"))
  .addOption(
    new Option("--port <port>", "the port; 0 picks a free one")
      .env("PORT")
      .default(2567)
      .argParser(wholeNumber(0, 65_535)),
  )
  .addOption(dataOption())
  .addOption(
    new Option("--public-url <url>", "the address that friends open, if it is not this computer's")
      .env("WARDROOM_PUBLIC_URL")
      .argParser(publicUrl),
  )
  .addOption(
    new Option("--tls-cert <file>", "a certificate or chain in PEM form, to serve HTTPS").env(
      "WARDROOM_TLS_CERT",
    ),
  )
  .addOption(new Option("--tls-key <file>", "the certificate's private key").env("WARDROOM_TLS_KEY"))
  .addOption(
    new Option("--stun <urls>", "STUN servers, for voice between networks")
      .env("WARDROOM_STUN")
      .argParser(iceUrls("stun")),
  )
  .addOption(
    new Option("--turn <urls>", "TURN servers, to relay voice where there is no direct route")
      .env("WARDROOM_TURN")
      .argParser(iceUrls("turn")),
  )
  .addOption(
    new Option(
      "--turn-secret <secret>",
      "the secret shared with the TURN servers; safer in the environment",
    ).env("WARDROOM_TURN_SECRET"),
  )
  .addOption(
    new Option("--guests <on|off>", "whether a name is enough to come in")
      .env("WARDROOM_GUESTS")
      .default(true, "on")
      .argParser(onOrOff),
  )
  .addOption(
    new Option("--registration <on|off>", "whether people can make their own accounts")
      .env("WARDROOM_REGISTRATION")
      .default(true, "on")
      .argParser(onOrOff),
  )
  .addOption(
    new Option("--room-creators <who>", `who may create rooms: ${ROOM_CREATORS.join(", ")}`)
      .env("WARDROOM_ROOM_CREATORS")
      .default("everyone", "everyone")
      .argParser(oneOf(ROOM_CREATORS)),
  )
  .action(serve);
