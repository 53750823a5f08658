import { seededRandom } from "@wardroom/physics";

let random = seededRandom(1);

/** What a test's random moves are drawn from. */
export const dice = () => random();

/** Files share this module, and none may depend on which ran before it. */
export function resetDice() {
  random = seededRandom(1);
}
