export * from "./arena-messages.ts";
export * from "./arena.ts";
export * from "./design.ts";
export * from "./puzzle.ts";
export * from "./records.ts";
export * from "./room.ts";
export * from "./table.ts";
export * from "./voice.ts";
