import type { TrialReport, TrialRequest } from "@wardroom/rooms/protocol";
import type { Place } from "@wardroom/skit";
import { send, unreachable } from "../../shell/api.ts";

const MAX_BARS = 16;

/** Each report of a batch of bots' games, as it comes. Aborting `signal` stops the batch. */
export async function* runTrial(request: TrialRequest, signal: AbortSignal): AsyncGenerator<TrialReport> {
  const { body } = await send("POST", "/trials", request, signal);
  const reader = (body ?? unreachable()).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line) yield JSON.parse(line) as TrialReport;
  }
}

/** A script error starts with `file:line:column`. The excerpt after its first line is left to the editor. */
export function readFault(text: string): { place?: Place; reason: string } {
  const [start, file, line, column] = /^(.+?):(\d+):(\d+):?\s*/.exec(text) ?? [];
  if (!start || !file) return { reason: text };
  return {
    place: { file, line: Number(line), column: Number(column) },
    reason: text.slice(start.length).replace(/\n.*/s, ""),
  };
}

export interface Lengths {
  shortest: number;
  median: number;
  longest: number;
  /** How many games fall in each of some equal spans, from the shortest to the longest. */
  bars: number[];
}

export function lengthsOf(turns: readonly number[]): Lengths | undefined {
  const sorted = turns.toSorted((a, b) => a - b);
  const [shortest, median, longest] = [sorted[0], sorted[sorted.length >> 1], sorted.at(-1)];
  if (shortest === undefined || median === undefined || longest === undefined) return undefined;
  const span = Math.ceil((longest - shortest + 1) / MAX_BARS);
  const barOf = (length: number): number => Math.floor((length - shortest) / span);
  const bars = Array.from(
    { length: barOf(longest) + 1 },
    (_, bar) => turns.filter((length) => barOf(length) === bar).length,
  );
  return { shortest, median, longest, bars };
}
