export * from "./random.ts";
export * from "./rules.ts";
