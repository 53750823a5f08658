export { parametersOf } from "./code.ts";
export { SkitError } from "./error.ts";
export { LIMITS, SOURCE_TOO_LARGE } from "./limits.ts";
export { compile, type Compiled, compileSource, type ReadFile } from "./resolve/compile.ts";
export { importedPath } from "./resolve/paths.ts";
export { BUILT_IN_FUNCTIONS } from "./run/built-ins.ts";
export { run } from "./run/run.ts";
export type { Host } from "./run/scope.ts";
export { show } from "./run/text.ts";
export { type Field, type Method, type ThingSpec, thingType, type ThingType } from "./run/things.ts";
export {
  asInteger,
  asList,
  asString,
  Callable,
  isTrue,
  ScriptFault,
  Thing,
  type Value,
} from "./run/values.ts";
export type * from "./source.ts";
export { suggestion } from "./suggestion.ts";
export { keyPathAt, outline } from "./syntax/outline.ts";
export { KEYWORDS, parser } from "./syntax/parser.ts";
export * from "./tree.ts";
