export * from "./box.ts";
export * from "./geometry.ts";
export * from "./hand.ts";
export * from "./view.ts";
export { HOOK_PARAMETERS } from "./design/design.ts";
export { STANDARD_SOURCE } from "./designs/texts.ts";
export { pioneers } from "./game.ts";
export { longestRoad } from "./longest-road.ts";
export { SCRIPT_MEMBERS } from "./scripts/objects.ts";
