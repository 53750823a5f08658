/** The standard game, with `changes` merged into it. */
export function designWith(changes) {
  return `trial: {
  @extend: { value: default, explicit-overwrite-only: true },
  game: { ${changes} }
}
`;
}

export function draftWith(changes, title = "Trial") {
  return { title, about: "", files: [{ path: "main.skit", text: designWith(changes) }] };
}

export const UNPLAYABLE = draftWith("points-to-wim: 3", "Typo");
export const ENDLESS_HOOK = "hooks: { roll: func() {\n while True {\n }\n } }";

/** An arena with a wall that a ship could pass through. */
export const THIN_WALL = {
  title: "Thin wall",
  about: "",
  files: [
    { path: "main.skit", text: "a: { space: { arenas: { b: {\n  obstacles: [{ size: [90, 90, 1] }] } } } }" },
  ],
};

/** Its deck is free, and has only a card that asks for two hexes and exchanges their tokens. */
export const TOKEN_EXCHANGE = {
  title: "Token exchange",
  about: "",
  files: [
    {
      path: "main.skit",
      text: `@import ./cards/exchange as exchange\n${designWith(`card: { development: {
    default: { cost: { wool: 0, grain: 0, ore: 0 } },
    knight: { count: 0 }, victory-point: { count: 0 }, road-building: { count: 0 },
    year-of-plenty: { count: 0 }, monopoly: { count: 0 },
    exchange: exchange
  } }`)}`,
    },
    {
      path: "cards/exchange.skit",
      text: `exchange: {
  name: "Exchange",
  count: 1,
  play-card: func(game, board) {
    picked = []
    for which := ["one", "another"] {
      game.input_manager.output("Pick {} hex.".format(which))
      x, y = game.input_manager.prompt_tile_coordinates(game)
      picked.append(board.get_tile_with_coords(x, y))
    }
    one, other = picked
    token = one.chit_value
    one.chit_value = other.chit_value
    other.chit_value = token
    self.played = True
  }
}
`,
    },
  ],
};

export async function saveDesign(user, draft) {
  const { status, body } = await user.call("POST", "/api/designs", draft);
  if (status !== 200) throw new Error(body.message);
  return body;
}
