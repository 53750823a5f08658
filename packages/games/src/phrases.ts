/** Only for our own nouns. A design's names have no known plural. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
}

export function withArticle(name: string): string {
  return `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
}

/** "a, b and c". `Intl.ListFormat` would take longer than the rest of a move. */
export function listed(items: readonly string[]): string {
  let text = items[0] ?? "";
  for (let index = 1; index < items.length; index++)
    text += `${index === items.length - 1 ? " and " : ", "}${items[index]}`;
  return text;
}
