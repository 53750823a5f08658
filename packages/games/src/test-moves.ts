import { partsOf } from "./mention.ts";
import type { Random } from "./random.ts";
import type { GameEvent, Move, Rules } from "./rules.ts";

/** For tests: a refusal is thrown, and must have changed nothing. */
export function applyOrThrow<State, Action>(
  rules: Pick<Rules<State, Action>, "apply">,
  state: State,
  move: Move<Action>,
  random: Random,
): GameEvent[] {
  const before = JSON.stringify(state);
  const events = rules.apply(state, move, random);
  if ("refused" in events)
    throw new Error(JSON.stringify(state) === before ? events.refused : "A refusal changed the state");
  return events;
}

/** With seats as `P0`. */
export function sentenceOf({ text }: GameEvent): string {
  return partsOf(text)
    .map((part) => (typeof part === "number" ? `P${part}` : part))
    .join("");
}
