import { bind, signatureOf } from "./arguments.ts";
import { extend } from "./sequences.ts";
import { format } from "./text.ts";
import { noMember } from "./things.ts";
import { Callable, nounOf, ScriptFault, Thing, type Value } from "./values.ts";

const APPEND = signatureOf("append", ["item"]);

export function memberOf(owner: Value, name: string): Value {
  if (owner instanceof Thing) return owner.member(name);
  if (typeof owner === "string") {
    if (name !== "format") throw noMember("a string", name, ["format"]);
    return new Callable(name, (values, named) => format(owner, values, named));
  }
  if (!Array.isArray(owner)) throw noMember(nounOf(owner), name, []);
  if (name !== "append") throw noMember("a list", name, ["append"]);
  return new Callable(name, (values, named) => {
    extend(owner, bind(APPEND, values, named));
    return null;
  });
}

export function setMember(owner: Value, name: string, value: Value): void {
  if (!(owner instanceof Thing)) throw new ScriptFault(`There are no members to change in ${nounOf(owner)}.`);
  owner.setMember(name, value);
}
