import { quoted } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { charge, chargeString, COST } from "./meter.ts";
import { type Named, nounOf, ScriptFault, Thing, type Value } from "./values.ts";

function inQuotes(text: string): string {
  return text.includes("'") ? `"${text}"` : `'${text}'`;
}

/** It stops soon after `room` characters. `within` has the lists that are being shown around this value. */
function written(value: Value, room: number, within: Value[][]): string {
  charge(COST.shownItem + within.length * COST.character);
  if (typeof value === "string") return within.length > 0 ? inQuotes(value) : value;
  if (typeof value === "number") return String(value);
  if (value instanceof Thing) return value.show();
  if (!Array.isArray(value)) return nounOf(value);
  if (within.length > LIMITS.nesting || within.includes(value)) return "[...]";

  within.push(value);
  let text = "[";
  for (let i = 0; i < value.length && text.length <= room; i++) {
    if (i > 0) text += ", ";
    text += written(value[i] ?? null, room - text.length, within);
  }
  within.pop();
  return `${text}]`;
}

/** What `str` gives. */
export function textOf(value: Value): string {
  const text = written(value, LIMITS.stringLength, []);
  chargeString(text.length);
  return text;
}

/** As `str` sees a value, but cut short if it is longer than a script's strings may be. */
export function show(value: Value): string {
  const text = written(value, LIMITS.stringLength, []);
  const shown = text.length > LIMITS.stringLength ? `${text.slice(0, LIMITS.stringLength - 1)}…` : text;
  chargeString(shown.length);
  return shown;
}

export function format(template: string, values: Value[], named: Named): string {
  chargeString(template.length);
  let next = 0;
  let length = 0;
  const text = template.replace(/\{\{|\}\}|\{([^{}]*)\}|[{}]/g, (found, field: string | undefined) => {
    charge(COST.shownItem + named.length * COST.item);
    if (field === undefined) {
      if (found.length === 2) return found.slice(1);
      throw new ScriptFault(`This text has a lone "${found}". Write "${found}${found}" to show one.`);
    }
    const value = /^\d*$/.test(field)
      ? values[field === "" ? next++ : Number(field)]
      : named.find(([name]) => name === field)?.[1];
    if (value === undefined) throw new ScriptFault(`"format" has no value for ${quoted(found)}.`);
    const piece = textOf(value);
    length += piece.length;
    if (length > LIMITS.stringLength) chargeString(length);
    return piece;
  });
  chargeString(text.length);
  return text;
}
