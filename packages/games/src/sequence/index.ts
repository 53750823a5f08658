export { type Card, indexOf, isJack, labelOf, type Rank, rankOf, type Suit, suitOf } from "./cards.ts";
export { sequence } from "./game.ts";
export { columnOf, GRID, GRID_SIZE, placeOf, rowOf, SQUARES, squaresOf } from "./grid.ts";
export { isDead, obstacleTo, removesChip } from "./moves.ts";
export * from "./options.ts";
export { isLocked, isSharedCorner, sequencesOf } from "./sequences.ts";
export type * from "./state.ts";
