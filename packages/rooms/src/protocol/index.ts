export * from "./arena.ts";
export * from "./room.ts";
