import { words } from "@wardroom/games/words";
import { expect, test } from "vitest";
import { dutyFor } from "../../packages/rooms/src/table/autoplay.ts";

test.each([
  ["game", "normal", 900],
  ["speed", "normal", 11_700],
  ["speed", "hard", 4500],
])("in a %s, a %s bot waits %i ms", (mode, level, afterMs) => {
  const rules = words.load(words.setup.parse({ options: { mode } }));
  const state = rules.setup(Math.random, 0);
  const turn = {
    ask: { id: "0.0", seat: 0 },
    seat: { holder: "bot", level },
    game: { rules, state: () => state },
  };
  expect(dutyFor(turn, { botPaceMs: 900 })).toMatchObject({ afterMs });
});
