import fc from "fast-check";
import { resetDice } from "./dice.ts";

// A fixed seed, so that a failure repeats.
fc.configureGlobal({ seed: 1, numRuns: 100 });
resetDice();
