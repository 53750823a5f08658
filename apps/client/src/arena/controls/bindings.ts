import { z } from "zod";
import { type Action, ACTIONS, ALL_ACTIONS, type Post, recordOf, worksAt } from "./actions.ts";

export const INPUTS_PER_ACTION = 2;

/** The keys, or the buttons, that do each action. */
export type Bindings<Input> = Readonly<Record<Action, readonly Input[]>>;

export function bindingsOf<Input>(some: Partial<Bindings<Input>>): Bindings<Input> {
  return recordOf(ALL_ACTIONS, (action) => some[action] ?? []);
}

export function actionFor<Input>(bindings: Bindings<Input>, input: Input, post: Post): Action | undefined {
  return ALL_ACTIONS.find((action) => worksAt(action, post) && bindings[action].includes(input));
}

/** The other actions that `input` would do at a post where `action` works. */
export function rivalsFor<Input>(bindings: Bindings<Input>, action: Action, input: Input): Action[] {
  return ALL_ACTIONS.filter(
    (other) =>
      other !== action &&
      bindings[other].includes(input) &&
      ACTIONS[action].posts.some((post) => worksAt(other, post)),
  );
}

/** Puts `input` in one of an action's places, and takes it from its rivals. Without one, empties the place. */
export function rebound<Input>(
  bindings: Bindings<Input>,
  action: Action,
  place: number,
  input?: Input,
): Bindings<Input> {
  const own = [...bindings[action]];
  if (input === undefined) own.splice(place, 1);
  else own.splice(place, 1, input);
  const rivals = input === undefined ? [] : rivalsFor(bindings, action, input);
  return recordOf(ALL_ACTIONS, (each) => {
    if (each === action) return [...new Set(own)];
    return rivals.includes(each) ? bindings[each].filter((other) => other !== input) : bindings[each];
  });
}

/** Reads stored bindings. An action that is missing or damaged gets those of its usual inputs that are free. */
export function restoredBindings<Input>(
  stored: unknown,
  input: z.ZodType<Input>,
  usual: Bindings<Input>,
): Bindings<Input> {
  const fields = z.record(z.string(), z.unknown()).catch({}).parse(stored);
  const inputs = z.array(input).max(INPUTS_PER_ACTION);
  const sound = recordOf(ALL_ACTIONS, (action) => inputs.safeParse(fields[action]).data);
  const kept = recordOf(ALL_ACTIONS, (action) => sound[action] ?? []);
  return recordOf(
    ALL_ACTIONS,
    (action) => sound[action] ?? usual[action].filter((each) => rivalsFor(kept, action, each).length === 0),
  );
}
