import type { Game, Level } from "@wardroom/rooms";
import type { TrialReport } from "@wardroom/rooms/protocol";
import { countFaults } from "@wardroom/rooms/trial";

export interface Batch {
  games: number;
  seed: number;
  bots: readonly Level[];
  design?: object;
  wordGraph?: SharedArrayBuffer;
}

export interface Report {
  games: number;
  finished: number;
  actions: number;
  cpuSeconds: number;
  /** With a design: how often its scripts failed, and the first different ways in which they did. */
  scriptErrors?: number;
  faults?: TrialReport["faults"];
  seats: { bot: Level; wins: number; meanScore: number }[];
}

/** Spreads seeds apart, so that batches 1 and 2 share no games. */
const SEED_STRIDE = 1_000_003;

/** Plays a batch, moving each bot on by one side in each game so that none keeps an advantage. */
export function simulate(
  game: Game,
  { games, seed, bots, design, wordGraph }: Batch,
  onProgress: (done: number) => void,
): Report {
  const totals = bots.map((bot) => ({ bot, wins: 0, score: 0 }));
  const tallies: Record<string, number> = {};
  const faults: TrialReport["faults"] = [];
  let scriptErrors = 0;
  let finished = 0;
  let actions = 0;
  const cpuAtStart = process.cpuUsage();

  for (let index = 0; index < games; index++) {
    const shift = index % bots.length;
    const sides = [...totals.slice(shift), ...totals.slice(0, shift)];
    const played = game.simulate(
      (Math.imul(seed, SEED_STRIDE) + index) >>> 0,
      sides.map(({ bot }) => bot),
      design,
      wordGraph,
    );
    sides.forEach((total, side) => {
      total.wins += Number(played.winners.includes(side));
      total.score += played.scores[side] ?? 0;
    });
    finished += Number(played.finished);
    actions += played.actions;
    scriptErrors += played.faults?.length ?? 0;
    countFaults(faults, played.faults ?? []);
    for (const [name, count] of Object.entries(played.tallies)) tallies[name] = (tallies[name] ?? 0) + count;
    onProgress(index + 1);
  }

  const { user, system } = process.cpuUsage(cpuAtStart);
  return {
    games,
    finished,
    actions,
    cpuSeconds: Math.round((user + system) / 1000) / 1000,
    ...tallies,
    ...(design && { scriptErrors, faults }),
    seats: totals.map(({ bot, wins, score }) => ({
      bot,
      wins,
      meanScore: Math.round((10 * score) / games) / 10,
    })),
  };
}
