import { quoted } from "../error.ts";
import { suggestion } from "../suggestion.ts";
import { bind, signatureOf } from "./arguments.ts";
import { charge, COST } from "./meter.ts";
import { Callable, capitalised, expected, plain, ScriptFault, Thing, type Value } from "./values.ts";

export interface Field<Subject> {
  get(subject: Subject): Value;
  set?(subject: Subject, value: Value): void;
}

export interface Method<Subject> {
  /** Names, for named arguments. One that ends in `?` may be left out, and then arrives as `null`. */
  parameters: readonly string[];
  /** What a call costs, if it is much more work than one step. A step is about 20 ns. */
  steps?: number;
  /** Returning nothing gives `None`. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- so that a method needs no `return`
  call(subject: Subject, ...values: Value[]): Value | void;
}

export interface ThingSpec<Subject> {
  /** For errors: "a player". */
  noun: string;
  /** What `str`, `print` and `format` make of it. Without it, the noun. */
  show?(subject: Subject): string;
  /** Things of one type are `==` when these are `===`. Without it, the subjects are compared. */
  identity?(subject: Subject): unknown;
  fields?: Record<string, Field<Subject>>;
  methods?: Record<string, Method<Subject>>;
  /** `thing[key]`. */
  item?(subject: Subject, key: Value): Value;
}

export interface ThingType<Subject> {
  of(subject: Subject): Thing;
  is(value: Value): boolean;
  /** Throws a `ScriptFault` such as "Expected a player, but got a number." at any other value. */
  subjectOf(value: Value): Subject;
  /** For the editor's completion. */
  readonly members: readonly string[];
}

export function noMember(noun: string, name: string, members: Iterable<string>): ScriptFault {
  return new ScriptFault(`${capitalised(noun)} has no member ${quoted(name)}.${suggestion(name, members)}`);
}

/** A list that a game hands over took work to make. */
function received(value: Value): Value {
  if (Array.isArray(value)) charge(COST.allocation + 2 * COST.item * value.length);
  return value;
}

function methodField<Subject>(name: string, method: Method<Subject>): Field<Subject> {
  const signature = signatureOf(name, method.parameters);
  return {
    get: (subject) =>
      new Callable(name, (values, named) => {
        charge(method.steps ?? 0);
        return received(method.call(subject, ...bind(signature, values, named).map(plain)) ?? null);
      }),
  };
}

/** Called once for each type, so that `of` is one small allocation. */
export function thingType<Subject>(spec: ThingSpec<Subject>): ThingType<Subject> {
  const { noun } = spec;
  const members = new Map(Object.entries(spec.fields ?? {}));
  for (const [name, method] of Object.entries(spec.methods ?? {}))
    members.set(name, methodField(name, method));

  function field(name: string): Field<Subject> {
    const found = members.get(name);
    if (!found) throw noMember(noun, name, members.keys());
    return found;
  }

  class Instance extends Thing {
    constructor(readonly subject: Subject) {
      super();
    }

    get noun(): string {
      return noun;
    }

    show(): string {
      return spec.show?.(this.subject) ?? noun;
    }

    override equals(other: Thing): boolean {
      if (!isInstance(other)) return false;
      if (!spec.identity) return this.subject === other.subject;
      return spec.identity(this.subject) === spec.identity(other.subject);
    }

    member(name: string): Value {
      return received(field(name).get(this.subject));
    }

    setMember(name: string, value: Value): void {
      const found = field(name);
      if (!found.set) throw new ScriptFault(`The ${quoted(name)} of ${noun} cannot be changed.`);
      found.set(this.subject, plain(value));
    }

    item(key: Value): Value {
      if (!spec.item) throw new ScriptFault(`${capitalised(noun)} has no items.`);
      return received(spec.item(this.subject, plain(key)));
    }
  }

  function isInstance(value: Value): value is Instance {
    return value instanceof Instance;
  }

  return {
    of: (subject) => new Instance(subject),
    is: (value) => value instanceof Instance,
    subjectOf(value) {
      if (isInstance(value)) return value.subject;
      throw expected(noun, value);
    },
    members: [...members.keys()],
  };
}
