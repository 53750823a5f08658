import type { GameKind, Level } from "@wardroom/games";
import { nth, seededRandom } from "@wardroom/physics";
import type { Game, SimulatedGame } from "../game.ts";
import { parseTableSetup, splitSetup } from "./setup.ts";
import { TableRoom } from "./table-room.ts";

const MAX_SIMULATED_MOVES = 100_000;

/** The real rules, with no copies, parsing or schemas. */
function simulate(kind: GameKind, seed: number, levels: readonly Level[]): SimulatedGame {
  const rules = kind.load(splitSetup(kind, { seats: levels.length }).setup);
  const random = seededRandom(seed);
  const state = rules.setup(random, 0);
  let actions = 0;
  for (; actions < MAX_SIMULATED_MOVES; actions++) {
    const seat = rules.asks(state)[0]?.seat;
    if (seat === undefined) break;
    const action = rules.bot(
      nth(levels, seat),
      { seat, shared: rules.shared(state), own: rules.own(state, seat) },
      random,
    );
    const events = rules.apply(state, { kind: "play", seat, action, atMs: 0 }, random);
    if ("refused" in events) throw new Error(`A bot's move was refused: ${events.refused}`);
  }
  const outcome = rules.outcome(state);
  const { winners = [], scores = [] } = outcome ?? {};
  return { finished: outcome !== undefined, actions, winners, scores, tallies: {} };
}

/** Makes a board game's rules into all that the server needs. */
export function tableGame(kind: GameKind): Game {
  return {
    name: kind.name,
    Room: class extends TableRoom {
      protected override readonly kind = kind;
    },
    parseSetup: (asked) => parseTableSetup(kind, asked),
    simulate: (seed, levels) => simulate(kind, seed, levels),
  };
}
