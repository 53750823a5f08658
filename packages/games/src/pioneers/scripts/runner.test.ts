import fc from "fast-check";
import { expect, test } from "vitest";
import { RESOURCES } from "../hand.ts";
import { designOf, TestTable } from "../test-table.ts";

/** Seat 0 holds the card "trick", whose function has these lines. They start at line 3. */
function withTrick(...lines) {
  const card = `trick: { play-card: func(game, board, players, player, dice_value) {\n${lines.join("\n")}\n} }`;
  const table = new TestTable({ design: designOf(`card: { development: { ${card} } }`) }).deal(0, "trick");
  const ring = table.cornersOf(0, -2);
  return table.place(0, "settlement", ring[3]).road(0, [ring[3], ring[4], ring[5]]).give(1, { wool: 2 });
}

const hooked = (hooks, step = "roll") => new TestTable({ design: designOf(`hooks: { ${hooks} }`), step });
const ASK = "game.input_manager";

test("a card that asks twice shows its partial result, and says each message once", () => {
  const table = withTrick(
    `${ASK}.output("Which hex?")`,
    `x, y = ${ASK}.prompt_tile_coordinates(game)`,
    "tile = board.get_tile_with_coords(x, y)",
    "tile.chit_value = 3",
    `${ASK}.output("Make {} into what?".format(tile))`,
    `tile.resource_type = ${ASK}.prompt_select_resource_type()`,
    "print tile",
    "self.played = True",
  );
  expect(table.play(0, "trick")).toEqual(["P0 plays Trick.", "Which hex?"]);
  expect([table.own().legal.prompt.text, table.own(1).legal.prompt]).toEqual(["Which hex?", null]);
  expect(() => table.act(0, { type: "end" })).toThrow("Make the choice");
  expect(table.answer(0, table.hex(0, -2))).toEqual(["Make ore 3 into what?"]);
  expect(table.shared.tiles[0]).toEqual({ terrain: "ore", token: 3 });
  expect(table.answer(0, RESOURCES.indexOf("wool"))).toEqual(["wool 3"]);
  expect([table.shared.script, table.own().cards, table.shared.latest.played]).toEqual([null, [], null]);
});

test("a draw made before a prompt is the same after it", () => {
  const table = withTrick(
    "first = game.dice.roll()",
    "print first",
    `${ASK}.prompt_select_player(game, players)`,
    "print [first, game.dice.roll()]",
  );
  table.draws.push(0.999, 0);
  expect([table.play(0, "trick")[1], ...table.answer(0, 2)]).toEqual(["12", "[12, 2]"]);
});

test.each([
  ["prompt_select_player(game, [players[2], players[1]])", { kind: "seat", choices: [2, 1] }, 1, "P1"],
  [
    'prompt_select_list_value("Which?", ["a", player.name], [10, 20])',
    { kind: "list", text: "Which?", choices: [0, 1] },
    1,
    "20",
  ],
  ['input_default("Who?", player.name, True)', { kind: "text", suggestion: "" }, "", "P0"],
  ['input_default("Say?", "hi", True)', { kind: "text", suggestion: "hi" }, "{0} <b>", "{0} <b>"],
  [
    "prompt_tile_coordinates(game, board.get_neighboring_tiles(board.iter_tiles()[0]))",
    { choices: [1, 4, 3] },
    4,
    "[0, -1]",
  ],
  ["prompt_vertex_placement(game)", { kind: "vertex", piece: 1, choices: [5] }, 5, "[0, -2, 'north-west']"],
  [
    'prompt_vertex_placement(game, player.get_structure("CITY"))',
    { piece: 2, choices: [3] },
    3,
    "[0, -2, 'south']",
  ],
])("%s offers only legal choices, and a bot or a timeout can answer it", (call, prompt, choice, printed) => {
  const asking = () => {
    const table = withTrick(`print ${ASK}.${call}`);
    table.play(0, "trick");
    return table;
  };
  const table = asking();
  expect(table.own().legal.prompt).toMatchObject(prompt);
  expect(() => table.answer(0, 17)).toThrow(/not one of your choices|Answer with some text/);
  const view = { seat: 0, shared: table.shared, own: table.own() };
  const actions = ["random", "hard"].map((level) => table.rules.bot(level, view, Math.random));
  for (const action of [...actions, table.rules.fallback(table.state, { seat: 0 })])
    expect(asking().act(0, action)).toHaveLength(1);
  expect(table.answer(0, choice)).toEqual([printed]);
});

test("a card that is not used up stays in the hand, but is this turn's card", () => {
  const table = withTrick(`${ASK}.input_default("Hello", None, False)`);
  expect(table.play(0, "trick")).toEqual(["P0 plays Trick.", "Hello"]);
  expect([table.own().cards.length, table.own().legal.plays]).toEqual([1, []]);
});

const FAILURES = [
  ["x = 1 / 0", "zero"],
  ["while True { x = 1 }", "steps"],
  ["print player.constructor", 'no member "constructor"'],
  ["print game.__proto__", 'no member "__proto__"'],
  ['player.resources["gold"]', '"gold" is no resource.'],
  ['player.transfer_resources(players[1], "ore", 50)', "does not have 50 ore"],
  ['board.bank.transfer_resources(player, "ore", -1)', "cannot be -1"],
  ['player.get_structure("rode")', 'Did you mean "Road"?'],
  ['board.place_edge_structure(2, 0, "east", player.get_structure("road"))', "must join your own pieces"],
  ['board.place_edge_structure(0, -2, "north", player.get_structure("road"))', "is no direction"],
  ['board.place_edge_structure(0, -2, "west", player.get_structure("city"))', "needs a corner"],
  ["board.get_tile_with_coords(0, 0).chit_value = 99", "can never roll 99"],
  ["board.get_tile_with_coords(9, 9).x", "None"],
  ["player.knights = -1", "between 0 and 1000"],
  ["player.points = 10", "cannot be changed"],
  [`${ASK}.prompt_select_player(game, [])`, "no legal choice"],
  ["while True { print 1 }", "at most 100 messages"],
  ['print "a" * 501', "at most 500 characters"],
];

test.each(FAILURES)("%s fails, the table hears why, and the card sits the turn out", (line, reason) => {
  const table = withTrick("player.knights += 3", line).deal(0, "knight");
  const [said, ...more] = table.play(0, "trick");
  expect([said, more]).toEqual([
    expect.stringContaining("Trick failed at line 4 of test.skit, and is undone."),
    [],
  ]);
  expect(said).toContain(reason);
  expect(() => table.play(0, "trick")).toThrow("cannot be tried again in this turn");
  expect([table.own().legal.plays, table.shared.players[0].knights]).toEqual([[table.card("knight")], 0]);
});

test("a function may ask only so many questions", () => {
  const table = withTrick(`while True { ${ASK}.prompt_select_resource_type() }`);
  table.play(0, "trick");
  const logs = Array.from({ length: 20 }, () => table.answer(0, 0));
  expect(logs.flat()).toEqual([expect.stringContaining("at most 20 questions")]);
});

test("a failing script leaves the state as it was, whatever it did and asked first", () => {
  const deeds = [
    "player.knights += 5",
    "players[2].hidden_points = 11",
    "self.played = True",
    'board.bank.transfer_resources(to = players[3], r = "ore", n = 2)',
    'players[1].transfer_resources(board.bank, "wool", 1)',
    "board.distribute_resources_for_roll(10)",
    "board.find_robber().outside_trigger_effect(game, players[1])",
    "board.iter_tiles()[game.dice.roll()].chit_value = 2",
    `board.iter_tiles()[3].resource_type = ${ASK}.prompt_select_resource_type()`,
    `x, y, side = ${ASK}.prompt_edge_placement(game)\nboard.place_edge_structure(x, y, side, player.get_structure("road"))`,
    `x, y, side = ${ASK}.prompt_vertex_placement(game)\nboard.place_vertex_structure(x, y, side, player.get_structure("settlement"))`,
  ];
  const script = fc.array(fc.constantFrom(...deeds), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(script, fc.constantFrom(...FAILURES), (lines, [failure]) => {
      const table = withTrick(...lines, failure);
      const before = structuredClone(table.state);
      let log = table.play(0, "trick");
      while (table.shared.script) log = table.act(0, table.rules.fallback(table.state, { seat: 0 }));
      expect(log[0]).toContain("is undone");
      expect(table.state).toEqual({ ...before, setAside: [table.card("trick")], latest: table.state.latest });
    }),
    { numRuns: 60 },
  );
});

test.each(["game.dice.roll()", 'players[1].resources["wool"]'])(
  "a refusal after %s cannot be tried again and again",
  (peek) => {
    const table = withTrick(peek, 'game.refuse("Not now.")');
    expect(table.act(0, { type: "play", card: table.card("trick") }, 0)).toEqual([
      "Trick does nothing. Not now.",
    ]);
    expect(table.own().legal.plays).toEqual([]);
  },
);

test("hooks run at the start and end of a turn, on a roll and on a build", () => {
  const table = hooked(`
    turn-start: func(player, dice_value) { print "start {} {}".format(player, dice_value) },
    turn-end: func(player) { print "end " + player.name },
    roll: func(dice_value, player) { print "roll {} {}".format(dice_value, player.count_resources()) },
    build: func(structure) { print "{} at {}".format(structure, structure.tiles) }`);
  const corner = table.corner(0, -2, "north");
  expect(table.place(0, "settlement", corner).roll(10).at(-1)).toBe("roll 10 1");
  expect(table.give(0, { grain: 2, ore: 2 }).build(0, "city", corner).at(-1)).toBe("City at [ore 10]");
  expect(table.own().legal.takeBack).toBe(true);
  expect(table.act(0, { type: "end" })).toEqual(["end P0", "start P1 None"]);
});

test("a build cannot be taken back once its hook has given something", () => {
  const table = hooked(
    'build: func(board, player) { board.bank.transfer_resources(player, "wool", 1) }',
    "main",
  );
  const corner = table.corner(0, -2, "north");
  table.place(0, "settlement", corner).give(0, { grain: 2, ore: 3 }).build(0, "city", corner);
  expect([table.hand(0), table.own().legal.takeBack]).toEqual([{ wool: 1 }, false]);
});

test("the game waits for a hook's prompt, and counts the discards after it", () => {
  const table = hooked(
    `roll: func(game, board, player) { board.bank.transfer_resources(player, ${ASK}.prompt_select_resource_type(), 8) }`,
  );
  table.roll(7);
  table.answer(0, 0);
  expect(table.own().legal.discard).toBe(4);
});

test("play goes on after a hook fails", () => {
  const table = hooked("turn-end: func(player) {\nplayer.hidden_points = 10\nnonsense\n}", "main");
  expect(table.act(0, { type: "end" })).toEqual([
    expect.stringContaining("The turn-end hook failed at line 4"),
  ]);
  expect([table.asked, table.own().hiddenPoints]).toEqual([[1], 0]);
});

test("a card can use itself up as it is drawn", () => {
  const gift =
    'gift: { draw-card: func(board, player) {\nboard.bank.transfer_resources(player, "ore", 2)\nself.played = True\n} }';
  const table = new TestTable({ design: designOf(`card: { development: { ${gift} } }`) }).give(0, {
    wool: 1,
    grain: 1,
    ore: 1,
  });
  table.draws.push(0.999);
  table.act(0, { type: "buy" });
  expect([table.hand(0), table.own().newCards]).toEqual([{ ore: 2 }, []]);
});

test("members take their arguments by name", () => {
  const table = withTrick(
    'board.bank.transfer_resources(n = 2, r = "grain", to = player)',
    "board.distribute_resources_for_roll(n = 10)",
  );
  table.play(0, "trick");
  expect(table.hand(0)).toEqual({ grain: 2, ore: 1 });
});
