import { partsOf } from "@wardroom/games";

/** A text of the rules, with each mention replaced by the name of whoever holds that seat. */
export function withNames(text: string, names: readonly string[]): string {
  return partsOf(text)
    .map((part) => (typeof part === "string" ? part : (names[part] ?? "")))
    .join("");
}
