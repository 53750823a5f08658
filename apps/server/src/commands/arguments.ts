import { type Command, InvalidArgumentError, Option } from "commander";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text.trim()) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** An empty environment variable means the first word, as an unset one does. */
export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = text === "" ? words[0] : words.find((each) => each === text.trim().toLowerCase());
    if (word) return word;
    throw new InvalidArgumentError(`Give one of: ${words.join(", ")}.`);
  };
}

export function onOrOff(text: string): boolean {
  return oneOf(["on", "off"])(text) === "on";
}

/** Strict, because one address that a browser cannot read would stop all its voice connections. */
export function iceUrls(scheme: "stun" | "turn"): (text: string, earlier?: string[]) => string[] {
  const transport = scheme === "turn" ? String.raw`(\?transport=(udp|tcp))?` : "";
  const form = new RegExp(String.raw`^${scheme}s?:([\w.-]+|\[[\da-fA-F:]+\])(:(?<port>\d+))?${transport}$`);
  const isSound = (url: string): boolean => {
    const port = Number(form.exec(url)?.groups?.port ?? 1);
    return form.test(url) && port >= 1 && port <= 65_535;
  };
  return (text, earlier = []) => {
    const urls = text.split(/[\s,]+/).filter(Boolean);
    if (urls.every(isSound)) return [...earlier, ...urls];
    throw new InvalidArgumentError(`Give addresses such as ${scheme}:example.org:3478, with commas between.`);
  };
}

/** An empty one is none. Commander would print a refused value, and so its password, so this throws a plain error. */
function serviceUrl(variable: string, example: string, ...schemes: string[]): (text: string) => string {
  return (text) => {
    const url = text.trim();
    if (url === "" || (URL.canParse(url) && schemes.includes(new URL(url).protocol))) return url;
    throw new Error(
      `${variable} must look like ${example}. In a password, write @ / : # and ? as %40 %2F %3A %23 and %3F.`,
    );
  };
}

export function redisOption(): Option {
  return new Option("--redis-url <url>", "Redis, to be one process of a cluster")
    .env("REDIS_URL")
    .argParser(serviceUrl("REDIS_URL", "redis://host:6379", "redis:", "rediss:"));
}

/** Adds the flags that say where the data is. */
export function withStorageOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--data <folder>", "where the SQLite database and the word lists are kept")
        .env("WARDROOM_DATA")
        .default("wardroom-data"),
    )
    .addOption(
      new Option("--database-url <url>", "PostgreSQL, in place of SQLite")
        .env("DATABASE_URL")
        .argParser(
          serviceUrl("DATABASE_URL", "postgres://user:password@host/database", "postgres:", "postgresql:"),
        ),
    );
}
