import type { Definition } from "../code.ts";
import { quoted } from "../error.ts";
import { suggestion } from "../suggestion.ts";
import { BUILT_IN_FUNCTIONS, BUILT_INS } from "./built-ins.ts";
import { meter } from "./meter.ts";
import { ScriptFault, type Value } from "./values.ts";

export interface Host {
  /** Fills a parameter by its name. */
  argument(name: string): Value | undefined;
  self: Value;
  print(text: string): void;
}

/** The variables of one call, by slot. */
export interface Scope {
  slots: (Value | undefined)[];
  outer: Scope | undefined;
  host: Host;
}

/** Code is linked once into closures, so that a run looks up no name and switches on no kind of node. */
export type Evaluate = (scope: Scope) => Value;

interface Address {
  /** How many functions further out. */
  hops: number;
  slot: number;
}

/** What is known of a function while it is linked. */
export class Layout {
  private readonly slots: Map<string, number>;
  /** The steps of the expressions linked since `takeSteps`, which their statement pays in one go. */
  steps = 0;

  constructor(
    locals: readonly string[],
    readonly linkFunction: (definition: Definition, outer: Layout) => Evaluate,
    private readonly outer?: Layout,
  ) {
    this.slots = new Map(locals.map((name, slot) => [name, slot]));
  }

  takeSteps(): number {
    const { steps } = this;
    this.steps = 0;
    return steps + 1;
  }

  slotOf(name: string): number {
    return this.slots.get(name) ?? -1;
  }

  /** As in Python, a name belongs to the innermost function that assigns to it. */
  reader(name: string, at: number): Evaluate {
    const found = this.find(name);
    if (found) {
      this.steps += found.hops;
      return slotReader(found, name, at);
    }
    const builtIn = BUILT_INS.get(name);
    if (builtIn) return () => builtIn;
    return () => {
      meter.at = at;
      throw new ScriptFault(`The name ${quoted(name)} is not known.${suggestion(name, this.names())}`);
    };
  }

  private find(name: string, hops = 0): Address | undefined {
    const slot = this.slots.get(name);
    return slot === undefined ? this.outer?.find(name, hops + 1) : { hops, slot };
  }

  private names(): string[] {
    return [
      ...this.slots.keys(),
      ...(this.outer?.names() ?? [...BUILT_IN_FUNCTIONS, "True", "False", "None"]),
    ];
  }
}

function slotReader({ hops, slot }: Address, name: string, at: number): Evaluate {
  return (scope) => {
    let owner: Scope | undefined = scope;
    for (let i = 0; i < hops; i++) owner = owner?.outer;
    const value = owner?.slots[slot];
    if (value !== undefined) return value;
    meter.at = at;
    throw new ScriptFault(`${quoted(name)} is used before its function gives it a value.`);
  };
}
