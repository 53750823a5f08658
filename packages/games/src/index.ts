export * from "./board-games.ts";
export * from "./mention.ts";
export * from "./phrases.ts";
export * from "./random.ts";
export * from "./rules.ts";
