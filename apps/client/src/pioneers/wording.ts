import { type Hand, type Names, type Resource, RESOURCES } from "@wardroom/games/pioneers";

const lists = new Intl.ListFormat("en-GB");

export function listed(items: string[]): string {
  return lists.format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Only for our own nouns. A design's names have no known plural. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function kindsIn(hand: Hand): Resource[] {
  return RESOURCES.filter((resource) => hand[resource] > 0);
}

export function spelled(hand: Hand, names: Names): string {
  return listed(kindsIn(hand).map((resource) => `${hand[resource]} ${names[resource]}`)) || "nothing";
}
