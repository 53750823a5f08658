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

export function dataOption(): Option {
  return new Option("--data <folder>", "where the database and the secret are kept")
    .env("WARDROOM_DATA")
    .default("wardroom-data");
}
