export * from "./box.ts";
export * from "./geometry.ts";
export * from "./hand.ts";
export * from "./view.ts";
