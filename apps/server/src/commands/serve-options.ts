import { type Command, InvalidArgumentError, Option } from "commander";
import proxyAddr from "proxy-addr";
import { ROOM_CREATORS } from "../accounts/policy.ts";
import { LOG_LEVELS } from "../log.ts";
import { EXPIRE_DAYS, PEOPLE_PER_ADDRESS } from "../settings.ts";
import { iceUrls, oneOf, onOrOff, redisOption, wholeNumber, withStorageOptions } from "./arguments.ts";

const DRAIN_SECONDS = 180;
const port = wholeNumber(0, 65_535);

/** An empty one is none. */
function webAddress(text: string): string {
  if (text === "") return text;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new InvalidArgumentError("Give a whole address, such as https://games.example.org.");
  if (url.href !== url.origin + url.pathname || !/^(\/[\w.~-]+)*\/?$/.test(url.pathname))
    throw new InvalidArgumentError(
      "Give an address with no query, whose path has only letters, digits and - _ . ~",
    );
  return url.href.replace(/\/$/, "");
}

function proxies(text: string): string[] {
  const addresses = text.split(/[\s,]+/).filter(Boolean);
  try {
    proxyAddr.compile(addresses);
    return addresses;
  } catch {
    throw new InvalidArgumentError("Give addresses or ranges, such as 127.0.0.1,10.0.0.0/8, or loopback.");
  }
}

/** Each flag has a twin in the environment, which is `WARDROOM_` and its name unless another is given. */
function option<Value>(flags: string, help: string, parse?: (text: string, earlier: Value) => Value): Option {
  const made = new Option(flags, help);
  made.env(`WARDROOM_${made.name().toUpperCase().replaceAll("-", "_")}`);
  return parse ? made.argParser(parse) : made;
}

function options(): Option[] {
  return [
    option("--host <host>", "the address to listen on (default: every interface)").env("HOST"),
    option("--port <port>", "the port; 0 picks a free one", port).env("PORT").default(2567),
    option("--public-url <url>", "the address that friends open, if it is not this computer's", webAddress),
    option("--tls-cert <file>", "a certificate or chain in PEM form, to serve HTTPS"),
    option("--tls-key <file>", "the certificate's private key"),
    option("--stun <urls>", "STUN servers, for voice between networks", iceUrls("stun")),
    option("--turn <urls>", "TURN servers, to relay voice where there is no direct route", iceUrls("turn")),
    option("--turn-secret <secret>", "the secret shared with the TURN servers; safer in the environment"),
    option("--guests <on|off>", "whether a name is enough to come in", onOrOff).default(true, "on"),
    option("--registration <on|off>", "whether people can make their own accounts", onOrOff).default(
      true,
      "on",
    ),
    option(
      "--room-creators <who>",
      `who may create rooms: ${ROOM_CREATORS.join(", ")}`,
      oneOf(ROOM_CREATORS),
    ).default("everyone", "everyone"),
    option(
      "--expire-days <days>",
      "when abandoned tables and guests are deleted; 0 is never",
      wholeNumber(0, 36_500),
    ).default(EXPIRE_DAYS),
    option(
      "--people-per-address <count>",
      "how many people may share one address",
      wholeNumber(1, 1e6),
    ).default(PEOPLE_PER_ADDRESS),
    option("--trust-proxy <addresses>", "the proxies whose forwarded addresses are believed", proxies),
    redisOption(),
    option("--process-url <url>", "in a cluster, the address that leads to this process alone", webAddress),
    option("--rooms <on|off>", "off, in a cluster, serves only the page and the API", onOrOff).default(
      true,
      "on",
    ),
    option(
      "--drain-seconds <seconds>",
      "how long matches may go on after SIGTERM",
      wholeNumber(0, 86_400),
    ).default(DRAIN_SECONDS),
    option("--metrics-port <port>", "serve Prometheus metrics on this port", port),
    option("--metrics-host <host>", "the address that they are served on").default("127.0.0.1"),
    option("--log-level <level>", LOG_LEVELS.join(", "), oneOf(LOG_LEVELS)).default("info", "info"),
  ];
}

export function withServeOptions(command: Command): Command {
  for (const each of options()) command.addOption(each);
  return withStorageOptions(command);
}
