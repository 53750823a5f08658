import { listed } from "@wardroom/games";
import { type Hand, type Names, type Resource, RESOURCES } from "@wardroom/games/pioneers";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function kindsIn(hand: Hand): Resource[] {
  return RESOURCES.filter((resource) => hand[resource] > 0);
}

export function spelled(hand: Hand, names: Names): string {
  return listed(kindsIn(hand).map((resource) => `${hand[resource]} ${names[resource]}`)) || "nothing";
}
