import type { Edition } from "../edition.ts";
import type { PioneersAction } from "../view.ts";
import type { Outlook } from "./outlook.ts";
import { type Plan, plansFor } from "./plans.ts";
import { PlayOut } from "./play-out.ts";

const MAX_HEXES = 40;
const MAX_ROADS = 20;
/** Futures are tried in rounds. After each, a plan that is clearly worse than the habit is dropped. */
const FUTURES_PER_ROUND = 4;

/** A plan, and by how much it beat the habit's chance of winning in each future. */
interface Rival {
  plan: Plan;
  gains: number[];
}

/** Hooks, a huge island and long roads all make a move dearer than the budget allows for. */
function isSearchable({ hooks, geometry, pieces }: Edition): boolean {
  const roads = pieces.reduce((sum, { position, count }) => sum + (position === "edge" ? count : 0), 0);
  return (
    Object.values(hooks).every((hook) => !hook) && geometry.hexes.length <= MAX_HEXES && roads <= MAX_ROADS
  );
}

/** The mean gain, moved by this many standard errors. */
function gainOf({ gains }: Rival, errors: number): number {
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
  const variance = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0) / (gains.length - 1);
  return mean + errors * Math.sqrt(variance / gains.length);
}

/** Tries other plans against the habit over the same dice and guesses, and takes one only if it is clearly better. */
export function bySearch(outlook: Outlook, habit: PioneersAction): PioneersAction {
  if (habit.type === "offer" || !isSearchable(outlook.edition)) return habit;
  let rivals = plansFor(outlook)
    .filter(({ action }) => JSON.stringify(action) !== JSON.stringify(habit))
    .map((plan): Rival => ({ plan, gains: [] }));
  let movesLeft = outlook.skill.searchedMoves;
  function chanceWith(plan: Plan, seed: number): number {
    const future = new PlayOut(outlook, seed);
    const chance = future.chanceWith(plan);
    movesLeft -= future.moves;
    return chance;
  }

  for (let futures = 1; rivals.length > 0 && movesLeft > 0; futures++) {
    const seed = Math.floor(outlook.random() * 2 ** 32);
    const usual = chanceWith({ action: habit }, seed);
    for (const { plan, gains } of rivals) gains.push(chanceWith(plan, seed) - usual);
    if (futures % FUTURES_PER_ROUND === 0) rivals = rivals.filter((rival) => gainOf(rival, 0.7) > 0);
  }
  const [best] = rivals
    .filter((rival) => gainOf(rival, -0.7) > 0)
    .sort((a, b) => gainOf(b, 0) - gainOf(a, 0));
  return best?.plan.action ?? habit;
}
