import { add, changed } from "./arithmetic.ts";
import { bind, signatureOf } from "./arguments.ts";
import { order } from "./comparison.ts";
import { charge, COST } from "./meter.ts";
import { itemsOf, range } from "./sequences.ts";
import { textOf } from "./text.ts";
import { asInteger, asList, Callable, expected, ScriptFault, type Value } from "./values.ts";

function builtIn(name: string, parameters: string[], call: (...values: Value[]) => Value): Callable {
  const signature = signatureOf(name, parameters);
  return new Callable(name, (values, named) => call(...bind(signature, values, named)));
}

/** `min` and `max`, which give the first of equals. */
function extreme(name: string, direction: 1 | -1): Callable {
  const options = signatureOf(name, ["key?"]);
  return new Callable(name, (values, named) => {
    charge(COST.call);
    const [key = null] = bind(options, [], named);
    if (key !== null && !(key instanceof Callable)) throw expected(`a function for "key"`, key);
    let best: { item: Value; rank: Value } | undefined;
    for (const item of values.length === 1 ? itemsOf(values[0] ?? null) : values) {
      charge(key ? COST.call : 2 * COST.item);
      const rank = key ? key.call([item], []) : item;
      if (!best || order(rank, best.rank) * direction > 0) best = { item, rank };
    }
    if (!best) throw new ScriptFault(`"${name}" needs at least one value, but got none.`);
    return best.item;
  });
}

function sum(list: Value, start: Value): Value {
  const items = asList(list);
  charge(2 * COST.item * items.length);
  return items.reduce<Value>(add, start ?? 0);
}

export const BUILT_INS: ReadonlyMap<string, Callable> = new Map(
  [
    builtIn("range", ["start", "stop?", "step?"], (start, stop, step) =>
      stop === null
        ? range(0, asInteger(start), asInteger(step ?? 1))
        : range(asInteger(start), asInteger(stop), asInteger(step ?? 1)),
    ),
    builtIn("len", ["items"], (items) => itemsOf(items).length),
    extreme("min", -1),
    extreme("max", 1),
    builtIn("sum", ["items", "start?"], sum),
    builtIn("abs", ["number"], (number) => changed(number, Math.abs)),
    builtIn("str", ["value"], textOf),
  ].map((callable) => [callable.name, callable]),
);

export const BUILT_IN_FUNCTIONS: readonly string[] = [...BUILT_INS.keys()];
