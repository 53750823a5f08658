import { gameNamed, parse, Refusal } from "@wardroom/rooms";
import type { TrialReport } from "@wardroom/rooms/protocol";
import type { TrialStep } from "@wardroom/rooms/trial";
import type { Logger } from "pino";
import { DEFAULT_LIST, type WordLists } from "../word-lists/index.ts";
import { openPool } from "../workers.ts";
import type { Compiler } from "./compiler.ts";
import { trialRequest } from "./requests.ts";

export const TRIAL_MS = 60_000;
const MAX_AT_ONCE = 8;
/** The bots of live games come first. */
const NICENESS = 10;

export interface Trials {
  /** Resolves with the result, or with what there is when the time runs out or `gone` is aborted. */
  run(request: unknown, gone: AbortSignal, onProgress: (report: TrialReport) => void): Promise<TrialReport>;
  close(): Promise<void>;
}

/** All trials take turns on one thread, however many people run them. */
export function openTrials(
  workers: string,
  { compiler, wordLists }: { compiler: Compiler; wordLists: WordLists },
  log: Logger,
  limitMs: number = TRIAL_MS,
): Trials {
  const pool = openPool(workers, "design-worker", { niceness: NICENESS });
  const running = new Set<AbortController>();

  async function play(step: TrialStep, signal: AbortSignal): Promise<TrialReport> {
    const answer = (await pool.run(step, { name: "playNext", signal }).catch((error: unknown) => {
      if (signal.aborted) return { ...step.report, stopped: String(signal.reason) };
      log.error(error);
      return { ...step.report, stopped: "The server could not play the next game." };
    })) as TrialReport | { refused: string };
    if ("refused" in answer) throw new Refusal("invalid", answer.refused);
    return answer;
  }

  return {
    async run(request, gone, onProgress) {
      const { files, games, bots } = parse(trialRequest, request);
      if (running.size >= MAX_AT_ONCE)
        throw new Refusal("too_many", "The server is running all the tests it can. Try again in a minute.");
      const stop = new AbortController();
      const timer = setTimeout(
        () => stop.abort(`A test may take ${limitMs / 1000} seconds at most.`),
        limitMs,
      );
      running.add(stop);
      try {
        const { game, json: design } = await compiler.compile(files);
        const words = gameNamed(game).usesWords ? await wordLists.find(DEFAULT_LIST) : undefined;
        const signal = AbortSignal.any([stop.signal, gone]);
        let report: TrialReport = {
          games,
          played: 0,
          finished: 0,
          turns: [],
          wins: bots.map(() => 0),
          faults: [],
        };
        for (;;) {
          report = await play({ game, design, wordGraph: words?.graph, bots, report }, signal);
          if (report.played === games || report.stopped) return report;
          onProgress(report);
        }
      } finally {
        clearTimeout(timer);
        running.delete(stop);
      }
    },

    close() {
      for (const stop of running) stop.abort("The server is stopping.");
      return pool.destroy();
    },
  };
}
