/** "2026-12-25" is "25 December 2026", wherever the reader is. */
export function dayName(day: string): string {
  return new Date(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}
