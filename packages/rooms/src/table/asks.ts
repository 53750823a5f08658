import type { Ask } from "@wardroom/games";
import type { OpenAsk } from "./store.ts";

/** An ask keeps its id and its clock for as long as it stands and is about the same thing. */
export function openAsks(
  asks: readonly Ask[],
  standing: readonly OpenAsk[],
  move: number,
  timeMs: number,
): OpenAsk[] {
  return asks.map((ask) => {
    const same = standing.find(
      ({ seat, about, optional }) => seat === ask.seat && about === ask.about && optional === ask.optional,
    );
    return { id: same?.id ?? `${move}.${ask.seat}`, sinceMs: same?.sinceMs ?? timeMs, ...ask };
  });
}

export interface Deadline {
  /** In table time. */
  dueAtMs: number;
  /** The table's clock, or the rules' own patience, which runs out without blame. */
  by: "clock" | "rules";
}

/** `turnMs` is 0 at a table without clocks. */
export function deadlineOf({ sinceMs, optional, withinMs }: OpenAsk, turnMs: number): Deadline | undefined {
  if (optional) return undefined;
  if (withinMs && withinMs <= (turnMs || Infinity)) return { dueAtMs: sinceMs + withinMs, by: "rules" };
  return turnMs ? { dueAtMs: sinceMs + turnMs, by: "clock" } : undefined;
}
