export * from "./engine/index.ts";
export * from "./judge.ts";
export * from "./kit.ts";
export * from "./view.ts";
