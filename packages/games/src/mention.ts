const FIRST_SEAT = 0xe000;
const MENTION = /([\uE000-\uE00F])/;
/** Making a character beyond Latin-1 is slow, and nearly every event has one. */
const MENTIONS = Array.from({ length: 16 }, (_, seat) => String.fromCharCode(FIRST_SEAT + seat));

/** Stands for the name of whoever holds a seat. A private-use character, so that a design's words need no escaping. */
export function mention(seat: number): string {
  return MENTIONS[seat] as string;
}

/** The words of a text, and the seats that it mentions between them. */
export function partsOf(text: string): (string | number)[] {
  return text
    .split(MENTION)
    .filter((part) => part !== "")
    .map((part) => (MENTION.test(part) ? part.charCodeAt(0) - FIRST_SEAT : part));
}
