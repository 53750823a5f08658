export { AXES, PLAIN_OBSTACLE, STARTS } from "./arena.ts";
export * from "./design.ts";
export * from "./dials.ts";
export * from "./inspect.ts";
export { NAMES } from "./keys.ts";
export { WEAPON_KINDS } from "./weapon.ts";
