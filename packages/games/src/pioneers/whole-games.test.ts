import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readSource } from "../designs.ts";
import { pick, randomFrom } from "../random.ts";
import { SKILLS } from "./bots/skill.ts";
import { pioneers } from "./game.ts";
import { RESOURCES } from "./hand.ts";
import { designOf } from "./test-table.ts";

const EXAMPLES = pioneers.designs.examples;
const LEVELS = ["random", "easy", "normal", "hard"];

// One future for each plan puts the search through every position, in a fraction of the time.
const { searchedMoves } = SKILLS.hard;
beforeAll(() => void (SKILLS.hard.searchedMoves = 1));
afterAll(() => void (SKILLS.hard.searchedMoves = searchedMoves));

/** What is wrong with a state, if anything: each resource, piece and card must be somewhere, once. */
function leaks({ bank, players, spots }, box) {
  const hands = [bank, ...players.map(({ hand }) => hand)];
  const resources = RESOURCES.filter(
    (each) =>
      hands.some((hand) => hand[each] < 0) ||
      hands.reduce((sum, hand) => sum + hand[each], 0) !== box.bankStock,
  );
  const left = players.map(() => box.pieces.map(({ count }) => count));
  for (const placed of spots) if (placed) left[placed.seat][placed.piece]--;
  const pieces = players.filter(
    ({ stock }, seat) => String(stock) !== String(left[seat]) || Math.min(...stock) < 0,
  );
  return [...resources, ...pieces];
}

/** Plays to the end. `meddle` may put another move in a bot's place. */
function playOut({ levels, seed, design, options = {}, meddle }) {
  const rules = pioneers.load(
    pioneers.setup.parse({ seats: levels.length, options: { seed, ...options } }),
    design,
  );
  const [box, random, said] = [rules.box(0), randomFrom(seed), []];
  const state = rules.setup(random, 0);
  for (let asks = rules.asks(state); asks.length > 0; asks = rules.asks(state)) {
    const { seat } = pick(
      asks.filter(({ optional }) => !optional),
      random,
    );
    const move = meddle?.(rules, state, random) ?? {
      ...{ kind: "play", seat },
      action: rules.bot(
        levels[seat],
        { seat, shared: rules.shared(state), own: rules.own(state, seat) },
        random,
      ),
    };
    const events = rules.apply(state, move, random);
    if (events.refused) throw new Error(`${JSON.stringify(move)}: ${events.refused}`);
    said.push(...events);
    if (leaks(state, box).length > 0)
      throw new Error(`${JSON.stringify(move)} lost ${JSON.stringify(leaks(state, box))}`);
  }
  expect(rules.upgrade(JSON.parse(JSON.stringify(state)))).toEqual(state);
  expect(said.filter(({ fault }) => fault)).toEqual([]);
  return { ...rules.outcome(state), by: state.ending.by, said: said.map(({ text }) => text) };
}

const tables = [2, 3, 4, 5, 6].flatMap((radius) => {
  const design = designOf(`player-count: 2, board: { radius: ${radius} }`);
  return [2, 3, 4, 5, 6].map((seats) => ({ radius, seats, design }));
});

test("only radius 2 for more than three has no room", () => {
  const refused = tables.filter(({ design, seats }) => pioneers.designs.obstacle(design, seats));
  expect(refused.map(({ radius, seats }) => [radius, seats])).toEqual([
    [2, 4],
    [2, 5],
    [2, 6],
  ]);
});

test.each(tables.filter(({ radius, seats }) => radius > 2 || seats < 4))(
  "games at radius $radius for $seats end, and conserve resources and pieces",
  ({ seats, design }) => {
    fc.assert(
      fc.property(fc.nat(2 ** 30), (seed) => {
        const { winners } = playOut({
          levels: Array(seats).fill("random"),
          seed,
          design,
          options: { pointsToWin: 7 },
        });
        expect(winners.length).toBeGreaterThan(0);
      }),
      { numRuns: 3 },
    );
  },
);

test.each(EXAMPLES)("bots of each level finish $title with no script error", ({ source }) => {
  const { design } = readSource(source);
  for (const levels of [LEVELS, [...LEVELS, "normal", "hard"]])
    expect(playOut({ levels, seed: levels.length, design }).by).toBe("points");
});

test("a game survives any mix of timeouts, take-backs, withdrawals and resignations", () => {
  const designs = [undefined, ...EXAMPLES.map(({ source }) => readSource(source).design)];
  function meddle(rules, state, random) {
    const ask = pick(rules.asks(state), random);
    const { seat } = ask;
    const { legal } = rules.own(state, seat);
    const stayers = rules.shared(state).players.flatMap(({ resigned }, each) => (resigned ? [] : each));
    if (random() < (state.script || state.offer || state.step.kind !== "main" ? 0.02 : 0.002))
      return { kind: "resign", seat: pick(stayers, random) };
    const type = ["takeBack", "withdraw"].find((each) => legal[each] && random() < 0.3);
    if (type) return { kind: "play", seat, action: { type } };
    return !ask.optional && random() < 0.1
      ? { kind: "play", seat, action: rules.fallback(state, ask) }
      : undefined;
  }
  fc.assert(
    fc.property(
      fc.nat(2 ** 30),
      fc.integer({ min: 2, max: 6 }),
      fc.constantFrom(...designs),
      (seed, seats, design) => {
        const levels = Array.from({ length: seats }, (_, seat) => LEVELS[(seed + seat) % 4]);
        expect(playOut({ levels, seed, design, meddle }).winners.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 60 },
  );
});

function wins(levels, games) {
  return Array.from({ length: games }, (_, seed) => playOut({ levels, seed })).filter(({ winners }) =>
    winners.includes(0),
  ).length;
}

test("normal wins 95% of games against three random bots", () => {
  expect(wins(["normal", "random", "random", "random"], 40)).toBeGreaterThanOrEqual(38);
});

test("bots offer, counter, accept and decline trades, and play every kind of card", () => {
  const said = [1, 2, 3, 4]
    .flatMap((seed) => playOut({ levels: Array(4).fill("hard"), seed }).said)
    .join("\n");
  const deeds = [" offers ", " counters ", " accepts.", "Nobody takes", " gives the bank ", " discards "];
  const cards = ["Knight", "Road Building", "Year of Plenty", "Monopoly"].map((name) => ` plays ${name}.`);
  expect([...deeds, ...cards].filter((deed) => !said.includes(deed))).toEqual([]);
});
