import { type Code, codeOf, type Definition } from "../code.ts";
import { errorIn, quoted } from "../error.ts";
import type { Script } from "../tree.ts";
import { bind } from "./arguments.ts";
import { linkExpression } from "./expressions.ts";
import { charge, COST, enterCall, leaveCall, meter, metered } from "./meter.ts";
import { type Evaluate, type Host, Layout, type Scope } from "./scope.ts";
import { linkBlock } from "./statements.ts";
import { Callable, ScriptFault, type Value } from "./values.ts";

/** Runs a function's body with one value for each parameter. */
type Invoke = (values: Value[], outer: Scope) => Value;

function linkBody({ locals, height, body }: Definition, outer: Layout): Invoke {
  const execute = linkBlock(body, new Layout(locals, linkFunction, outer));
  return (values, scope) => {
    const { at } = meter;
    charge(COST.allocation + locals.length * COST.item);
    enterCall(height);
    const slots: Scope["slots"] = values;
    while (slots.length < locals.length) slots.push(undefined);
    const outcome = execute({ slots, outer: scope, host: scope.host });
    leaveCall(height);
    meter.at = at;
    return outcome === undefined || typeof outcome === "symbol" ? null : outcome;
  };
}

function linkFallbacks({ parameters }: Definition, outer: Layout): (Evaluate | undefined)[] {
  return parameters.map(({ fallback }) => fallback && linkExpression(fallback, outer));
}

/** A function inside another. As in Python, its defaults are worked out where it is defined. */
function linkFunction(definition: Definition, outer: Layout): Evaluate {
  const { name } = definition;
  const parameters = definition.parameters.map((parameter) => parameter.name);
  const fallbacks = linkFallbacks(definition, outer);
  const invoke = linkBody(definition, outer);
  outer.steps += COST.call + parameters.length * COST.item;
  return (scope) => {
    const signature = { name, parameters, fallbacks: fallbacks.map((fallback) => fallback?.(scope)) };
    return new Callable(name, (values, named) => invoke(bind(signature, values, named), scope));
  };
}

/** The outermost function, whose parameters are filled by name. */
function linkScript({ definition }: Code): (host: Host) => void {
  const layout = new Layout(["self"], linkFunction);
  const fallbacks = linkFallbacks(definition, layout);
  const invoke = linkBody(definition, layout);
  return (host) => {
    const scope = { slots: [host.self], outer: undefined, host };
    const values = definition.parameters.map(({ name, at }, i) => {
      meter.at = at;
      const given = name === "self" ? host.self : host.argument(name);
      const value = given === undefined ? fallbacks[i]?.(scope) : given;
      if (value === undefined)
        throw new ScriptFault(`The game has no value for the parameter ${quoted(name)}.`);
      return value;
    });
    invoke(values, scope);
  };
}

const linked = new WeakMap<Code, (host: Host) => void>();

/**
 * Runs a function to its end, within the limits. A script's own failure is a `SkitError`. Anything but a
 * `ScriptFault` that a member throws passes through untouched, which is how a game stops one at a prompt.
 * A run that a member starts shares the limits of the run that called the member.
 */
export function run(script: Script, host: Host): void {
  const code = codeOf(script);
  const start = linked.get(code) ?? linkScript(code);
  linked.set(code, start);
  metered(() => {
    try {
      meter.at = code.at;
      start(host);
    } catch (error) {
      throw error instanceof ScriptFault ? errorIn(code.passage, meter.at, error.message) : error;
    }
  });
}
