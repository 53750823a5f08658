import { quoted } from "../error.ts";
import { suggestion } from "../suggestion.ts";
import { charge } from "./meter.ts";
import { capitalised, type Named, ScriptFault, type Value } from "./values.ts";

export interface Signature {
  name: string;
  parameters: readonly string[];
  /** By position. A parameter without one must be given. */
  fallbacks: readonly (Value | undefined)[];
}

/** From names as a game lists them, where one that ends in `?` may be left out and is then `None`. */
export function signatureOf(name: string, parameters: readonly string[]): Signature {
  return {
    name,
    parameters: parameters.map((parameter) => parameter.replace(/\?$/, "")),
    fallbacks: parameters.map((parameter) => (parameter.endsWith("?") ? null : undefined)),
  };
}

function misuse({ name }: Signature, complaint: string): ScriptFault {
  return new ScriptFault(`${name.includes(" ") ? capitalised(name) : quoted(name)} ${complaint}`);
}

/** Completes `values` in place, to one for each parameter. */
export function bind(signature: Signature, values: Value[], named: Named): Value[] {
  const { parameters, fallbacks } = signature;
  const { length } = parameters;
  if (values.length === length && named.length === 0) return values;
  if (values.length > length) {
    throw misuse(signature, `takes ${length} argument${length === 1 ? "" : "s"}, but got ${values.length}.`);
  }
  charge(length * (1 + named.length));
  for (const [name, value] of named) {
    const index = parameters.indexOf(name);
    if (index < 0)
      throw misuse(signature, `has no parameter ${quoted(name)}.${suggestion(name, parameters)}`);
    if (values[index] !== undefined) throw misuse(signature, `got ${quoted(name)} twice.`);
    values[index] = value;
  }
  parameters.forEach((name, index) => {
    const value = values[index] === undefined ? fallbacks[index] : values[index];
    if (value === undefined) throw misuse(signature, `needs a value for ${quoted(name)}.`);
    values[index] = value;
  });
  return values;
}
