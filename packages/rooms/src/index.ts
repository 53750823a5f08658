export { LEVELS, type Level } from "@wardroom/physics";
export { isSoundInputFrame } from "./arena/input-frame.ts";
export { Directory } from "./directory.ts";
export { type Dismissal, dismiss } from "./dismissal.ts";
export type { Game } from "./game.ts";
export { gameNamed, GAMES } from "./games.ts";
export { parse, Refusal, type RefusalCode } from "./refusal.ts";
export type { GameResult, Identity, Services } from "./services.ts";
export { lineOfText } from "./text.ts";
