import fc from "fast-check";
import { expect, test } from "vitest";
import { Seekers } from "./seekers.ts";

const PATIENCE_MS = 100;
const WANTED = { duel: 2, four: 4 };
const seeker = (id, game, sinceMs) => ({ user: { id, name: id }, game, wanted: WANTED[game], sinceMs });
const idsOf = (parties) => parties.map(({ users }) => users.map(({ id }) => id).join(""));

test("nobody is matched alone, and two wait for more only so long", () => {
  const seekers = new Seekers(PATIENCE_MS);
  seekers.add(seeker("a", "four", 0));
  expect(seekers.takeParties(1000)).toEqual([]);
  seekers.add(seeker("b", "four", 1000));
  seekers.add(seeker("c", "four", 1050));
  expect(seekers.takeParties(1099)).toEqual([]);
  expect(idsOf(seekers.takeParties(1100))).toEqual(["abc"]);
});

test("a party holds only people who are waiting for its game, each once, and never too many", () => {
  const step = fc.record({
    id: fc.constantFrom(..."abcdefg"),
    game: fc.constantFrom("duel", "four", undefined),
    afterMs: fc.nat(60),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60 }), (steps) => {
      const [seekers, waiting] = [new Seekers(PATIENCE_MS), new Map()];
      let nowMs = 0;
      for (const { id, game, afterMs } of steps) {
        if (game) seekers.add(seeker(id, game, nowMs));
        else seekers.remove(id);
        waiting.set(id, game);
        for (const party of seekers.takeParties((nowMs += afterMs))) {
          expect(party.users.length).toBeGreaterThanOrEqual(2);
          expect(party.users.length).toBeLessThanOrEqual(WANTED[party.game]);
          for (const user of party.users) {
            expect(waiting.get(user.id)).toBe(party.game);
            waiting.delete(user.id);
          }
        }
        expect(seekers.news()(id).own?.game).toBe(waiting.get(id));
      }
    }),
  );
});
