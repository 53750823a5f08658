import type { Level } from "@wardroom/games";
import { gameNamed } from "../games.ts";
import type { TrialReport } from "../protocol/design.ts";
import { Refusal } from "../refusal.ts";
import { Recent } from "../recent.ts";

const MAX_DIFFERENT_FAULTS = 20;

/** A trial goes one game at a time, so that several can share a worker and any can be stopped. */
export interface TrialStep {
  game: string;
  /** The compiled design, as JSON. */
  design: string;
  wordGraph: SharedArrayBuffer | undefined;
  bots: readonly Level[];
  report: TrialReport;
}

const parsed = new Recent<object>({ values: 8, keyLength: 8_000_000 });

export function countFaults(counts: TrialReport["faults"], faults: readonly string[]): void {
  for (const text of faults) {
    const known = counts.find((each) => each.text === text);
    if (known) known.count++;
    else if (counts.length < MAX_DIFFERENT_FAULTS) counts.push({ text, count: 1 });
  }
}

function playOne({ game, design, wordGraph, bots, report }: TrialStep): TrialReport {
  const shift = report.played % bots.length;
  const {
    finished,
    winners,
    faults = [],
    course,
    actions,
  } = gameNamed(game).simulate(
    report.played,
    [...bots.slice(shift), ...bots.slice(0, shift)],
    parsed.get(design, () => JSON.parse(design) as object),
    wordGraph,
  );
  countFaults(report.faults, faults);
  return {
    ...report,
    played: report.played + 1,
    finished: report.finished + Number(finished),
    turns: [...report.turns, course?.turns ?? actions],
    wins: report.wins.map((wins, place) => wins + Number(winners.includes(course?.order[place] ?? place))),
  };
}

/** Runs in a worker, which a `Refusal` cannot leave as itself. */
export function playNext(step: TrialStep): TrialReport | { refused: string } {
  try {
    return playOne(step);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}
