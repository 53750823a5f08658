import { pioneersSuite } from "./pioneers.ts";
import { sequenceSuite } from "./sequence.ts";
import { wordsSuite } from "./words.ts";

/**
 * Every board game passes the suite in this folder and the one in `faults`. Each gives:
 * - `kind`, and `setups` that between them reach all its rules. The first has at least four seats.
 * - `stock(state)`: what must be conserved.
 * - `disguise(state, seats, random)`: changes only what those seats cannot see.
 * - `modes`, if it has several: the set-ups that are each played at a real table. Otherwise the first two are.
 * - `runs`, if its moves are slow to choose: how many random games each set-up gets, in place of 25.
 */
export const GAMES = [pioneersSuite, sequenceSuite, wordsSuite];

/** The engine is given only JSON, so one game is enough to try a second one. */
export const STORED_GAMES = globalThis.postgres ? [sequenceSuite] : GAMES;
