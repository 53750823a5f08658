import { standardDesign, words } from "@wardroom/games/words";
import { expect, onTestFinished, test } from "vitest";
import { openEnquiries } from "../../apps/server/src/enquiries.ts";
import { defaultGraph } from "../support/words.ts";

const LOOK_UP = {
  game: "words",
  setup: words.setup.parse({}),
  design: JSON.stringify(standardDesign()),
  words: { hash: "default", graph: defaultGraph() },
  question: { type: "lookUp", word: "CAT" },
  view: { shared: {} },
};

/** Everyone asks at once. It gives the askers in the order of their answers, and the reasons of the refusals. */
async function rush(userIds) {
  const { enquire, close } = openEnquiries(new URL("../../dist/server/", import.meta.url).href);
  onTestFinished(close);
  const [answered, refusals] = [[], []];
  await Promise.all(
    userIds.map((id) =>
      enquire(id, LOOK_UP).then(
        () => answered.push(id),
        ({ message }) => refusals.push(message),
      ),
    ),
  );
  expect(await enquire(userIds.at(-1), LOOK_UP)).toEqual({ word: "CAT", known: true });
  return { answered: answered.join(""), refusals };
}

test("one user's questions wait for each other, and let another user's by", async () => {
  expect(await rush([..."aaaaaaaaab"])).toEqual({
    answered: "abaaaaaaa",
    refusals: ["Wait for the answers to your other questions."],
  });
});

test("more questions than the queue holds are refused", async () => {
  const { refusals } = await rush(Array.from({ length: 150 }, (_, index) => `User ${index}`));
  expect(refusals).toEqual(Array(50).fill(expect.stringMatching("too busy")));
});
