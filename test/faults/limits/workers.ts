import { standardDesign, words } from "@wardroom/games/words";
import { describe, expect, onTestFinished, vi } from "vitest";
import { openBots } from "../../../apps/server/src/bots.ts";
import { openCompiler } from "../../../apps/server/src/designs/compiler.ts";
import { openTrials } from "../../../apps/server/src/designs/trials.ts";
import { openEnquiries } from "../../../apps/server/src/enquiries.ts";
import { openSetter } from "../../../apps/server/src/puzzles/setter.ts";
import { draftWith, ENDLESS_HOOK } from "../../support/designs.ts";
import { defaultGraph } from "../../support/words.ts";
import { guest, limit, refusal, times, url, workers } from "./rig.ts";

describe("workers", () => {
  const LONG = { files: draftWith(ENDLESS_HOOK).files, games: 200, bots: Array(3).fill("random") };
  const LOOK_UP = {
    ...{ game: "words", setup: words.setup.parse({}), design: JSON.stringify(standardDesign()) },
    ...{ question: { type: "lookUp", word: "CAT" }, view: { shared: {} } },
    words: { hash: "default", graph: defaultGraph() },
  };

  /** Of one too many at once, only the last is refused, before any is answered. The rest are then called off. */
  async function expectQueue(most, reason, pool, ask) {
    const refused = [];
    const tasks = times(most + 1, (index) =>
      ask(pool, index).catch(({ message }) => refused.push([index, message])),
    );
    await Promise.race(tasks);
    expect(refused).toEqual([[most, expect.stringMatching(reason)]]);
    await pool.close();
  }

  limit("Trials under way", (most) => {
    const compiler = { compile: () => new Promise(() => undefined) };
    return expectQueue(
      most,
      /all the tests it can/,
      openTrials(workers, { compiler }, console, 1),
      (trials) => trials.run(LONG, new AbortController().signal),
    );
  });

  limit("Designs waiting to be compiled", (most) =>
    expectQueue(most, /too busy to read/, openCompiler(workers), ({ compile }) => compile(LONG.files)),
  );

  limit("Puzzles waiting to be made, and attempts to be judged", async (makings, attempts) => {
    await expectQueue(makings, /too busy to make/, openSetter(workers), ({ make }) => make({}));
    await expectQueue(attempts, /too busy to judge/, openSetter(workers), ({ judge }) => judge({}));
  });

  limit("Bots waiting to think", (most) =>
    expectQueue(most, /Too many bots/, openBots(workers), ({ think }) => think({})),
  );

  limit("Hints, look-ups, reviews and slow deals waiting", async (most, each) => {
    await expectQueue(most, /too busy/, openEnquiries(workers), ({ enquire }, index) =>
      enquire(String(index), LOOK_UP),
    );

    const { enquire, close } = openEnquiries(workers);
    onTestFinished(close);
    const order = [];
    const ask = (id) =>
      enquire(id, LOOK_UP).then(
        () => id,
        ({ message }) => message,
      );
    await Promise.all([...Array(each + 1).fill("a"), "b"].map(async (id) => order.push(await ask(id))));
    expect(order).toEqual([
      "Wait for the answers to your other questions.",
      "a",
      "b",
      ...Array(each - 1).fill("a"),
    ]);
    expect(await enquire("a", LOOK_UP)).toEqual({ word: "CAT", known: true });
  });

  limit("Any task but a trial, with its wait", async (seconds) => {
    const [ada, bots] = [await guest(), openBots(workers)];
    onTestFinished(bots.close);
    const timeout = vi.spyOn(AbortSignal, "timeout").mockImplementation(() => AbortSignal.abort());
    expect(await ada.call("POST", "/api/designs", draftWith(""))).toMatchObject(refusal(429, /too busy/));
    await expect(bots.think({})).rejects.toThrow(/aborted/);
    expect(timeout.mock.calls).toEqual(Array(2).fill([seconds * 1000]));
  });

  limit("A trial", async (games, bots, seconds) => {
    const ada = await guest();
    const ask = (changes) => ada.call("POST", "/api/trials", { ...LONG, ...changes });
    expect(await ask({ games: games + 1 })).toMatchObject(refusal(400, `${games} games`));
    expect(await ask({ bots: Array(bots + 1).fill("random") })).toMatchObject(refusal(400, /too many bots/));
    const timers = vi.spyOn(globalThis, "setTimeout");
    const headers = { "content-type": "application/json", authorization: `Bearer ${ada.token}` };
    const answer = await fetch(`${url}/api/trials`, { method: "POST", headers, body: JSON.stringify(LONG) });
    for (const [runOut, ms] of timers.mock.calls) if (ms === seconds * 1000 && /abort/.test(runOut)) runOut();
    const result = JSON.parse((await answer.text()).trimEnd().split("\n").at(-1));
    expect(result).toMatchObject({
      stopped: `A test may take ${seconds} seconds at most.`,
      turns: { length: result.played },
    });
  });
});
