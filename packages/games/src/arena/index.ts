export { PLAIN_OBSTACLE } from "./arena.ts";
export * from "./design.ts";
export * from "./dials.ts";
export { WEAPON_KINDS } from "./weapon.ts";
