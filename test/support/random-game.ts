import { seededRandom } from "@wardroom/physics";

const MAX_MOVES = 5000;

/** Plays random legal moves. It yields each with the state before it, and at the end the state alone. */
export function* randomGame(rules, seed) {
  const random = seededRandom(seed);
  const state = rules.setup(random, seed % 3);
  for (let moves = 0; ; moves++) {
    const ask = rules.asks(state).find(({ optional }) => !optional);
    if (!ask) return yield { state };
    if (moves === MAX_MOVES) throw new Error("The game does not end");
    const { seat } = ask;
    const view = { seat, shared: rules.shared(state), own: rules.own(state, seat) };
    const action = random() < 0.1 ? rules.fallback(state, ask) : rules.bot("random", view, random);
    yield { state, seat, action };
    const events = rules.apply(state, { kind: "play", seat, action, atMs: 0 }, random);
    if (events.refused) throw new Error(events.refused);
  }
}
