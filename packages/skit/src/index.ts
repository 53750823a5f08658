import type { Problem, Source } from "./source.ts";
import type { Script, Structure, Tree } from "./tree.ts";

export type * from "./source.ts";
export * from "./tree.ts";

/** Its `message` gives the file, line and column, the reason, and the line with a caret under the column. */
export declare class SkitError extends Error {
  constructor(problem: Problem);
  readonly problem: Problem;
}

/** The text of a file in the design's folder, or `undefined`. It is asked only for paths that stay inside. */
export type ReadFile = (path: string) => string | undefined;

export interface Compiled {
  /** The key of the file's one property, and its resolved value. */
  name: string;
  tree: Tree;
  /** The files that were read, cleaned (no BOM, LF line ends), the entry first. */
  source: Source;
  /** An error at the key that `path` leads to in `tree`, or at the nearest one that the design's own files wrote. */
  errorAt(path: readonly PropertyKey[], reason: string): SkitError;
}

/** `builtIns` has the trees that references may start at, such as `default`. It throws only `SkitError`. */
export declare function compile(entry: string, read: ReadFile, builtIns: Structure): Compiled;
export declare function compileSource(source: Source, builtIns: Structure): Compiled;
/** As JSON would show it, with each function as `"<func>"`. */
export declare function printable(tree: Tree): unknown;
/** ` Did you mean "radius"?`, with its leading space, or nothing if no candidate is near. */
export declare function suggestion(word: string, candidates: Iterable<string>): string;
/** A function's parameters, so that a game can check a hook's before it ever runs. */
export declare function parametersOf(script: Script): { name: string; optional: boolean }[];

/** One of the game's objects, as a script holds it. */
export declare class Thing {
  private readonly opaque: unknown;
}
export declare class Callable {
  private readonly opaque: unknown;
}
export type Value = null | boolean | number | string | Value[] | Thing | Callable;

export interface Field<Subject> {
  get(subject: Subject): Value;
  set?(subject: Subject, value: Value): void;
}

export interface Method<Subject> {
  /** Names, for named arguments. One that ends in `?` may be left out, and then arrives as `null`. */
  parameters: readonly string[];
  /** What a call costs, if it is much more work than one step. */
  steps?: number;
  /** Returning nothing gives `None`. */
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
  /** Throws a `ScriptFault` such as "Expected a player, but got a number." at any other value. */
  subjectOf(value: Value): Subject;
  /** For the editor's completion. */
  readonly members: readonly string[];
}

/** Called once for each type, so that `of` is one small allocation. */
export declare function thingType<Subject>(spec: ThingSpec<Subject>): ThingType<Subject>;

/** What a game's member throws at a script's mistake. The interpreter adds the place. */
export declare class ScriptFault extends Error {}

/** Each throws a `ScriptFault` that says what was expected and what came. */
export declare function asInteger(value: Value): number;
export declare function asString(value: Value): string;
export declare function asList(value: Value): Value[];
/** As `str` and as `if` see a value. The text is never longer than a script's strings may be. */
export declare function show(value: Value): string;
export declare function isTrue(value: Value): boolean;

export interface Host {
  /** Fills a parameter by its name. */
  argument(name: string): Value | undefined;
  self: Value;
  print(text: string): void;
}

/**
 * Runs a function to its end, within the limits. A script's own failure is a `SkitError`. Anything but a
 * `ScriptFault` that a member throws passes through untouched, which is how a game stops one at a prompt.
 */
export declare function run(script: Script, host: Host): void;
