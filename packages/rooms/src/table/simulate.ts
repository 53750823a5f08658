import type { GameKind, Level, Random, Rules, View } from "@wardroom/games";
import { nth, seededRandom } from "@wardroom/physics";
import type { SimulatedGame } from "../game.ts";
import { loadRules, parseTableSetup, splitSetup } from "./setup.ts";

const MAX_SIMULATED_MOVES = 100_000;

/** Making a view costs more than a random bot's move, so each half is made only if the bot looks at it. */
class LazyView implements View<object, object> {
  private seenShared: object | undefined;
  private seenOwn: object | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly state: object,
    readonly seat: number,
  ) {}

  get shared(): object {
    return (this.seenShared ??= this.rules.shared(this.state));
  }

  get own(): object {
    return (this.seenOwn ??= this.rules.own(this.state, this.seat));
  }
}

function awaitedSeat(rules: Rules, state: object): number | undefined {
  for (const { seat, optional } of rules.asks(state)) if (!optional) return seat;
  return undefined;
}

function playOut(
  rules: Rules,
  state: object,
  levels: readonly Level[],
  random: Random,
): { actions: number; faults: string[] } {
  const faults: string[] = [];
  let actions = 0;
  for (; actions < MAX_SIMULATED_MOVES; actions++) {
    const seat = awaitedSeat(rules, state);
    if (seat === undefined) break;
    const action = rules.bot(nth(levels, seat), new LazyView(rules, state, seat), random);
    const events = rules.apply(state, { kind: "play", seat, action, atMs: 0 }, random);
    if ("refused" in events) throw new Error(`A bot's move was refused: ${events.refused}`);
    for (const { fault } of events) if (fault !== undefined) faults.push(fault);
  }
  return { actions, faults };
}

/** The real rules, with no copies, parsing or schemas. */
export function simulate(
  kind: GameKind,
  seed: number,
  levels: readonly Level[],
  design?: object,
  wordGraph?: SharedArrayBuffer,
): SimulatedGame {
  const random = seededRandom(seed);
  const { setup } = splitSetup(kind, parseTableSetup(kind, { seats: levels.length }, random));
  const rules = loadRules(kind, setup, design, wordGraph);
  const state = rules.setup(random, 0);
  const { actions, faults } = playOut(rules, state, levels, random);
  const outcome = rules.outcome(state);
  const { winners = [], scores = [] } = outcome ?? {};
  const course = rules.course?.(state);
  return { finished: outcome !== undefined, actions, winners, scores, tallies: {}, faults, course };
}
