import { InvalidArgumentError, Option } from "commander";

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

export function dataOption(): Option {
  return new Option("--data <folder>", "where the database and the secret are kept")
    .env("WARDROOM_DATA")
    .default("wardroom-data");
}
