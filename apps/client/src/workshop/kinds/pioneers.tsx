import { HOOK_PARAMETERS, type PioneersBox, SCRIPT_MEMBERS, STANDARD_SOURCE } from "@wardroom/games/pioneers";
import { BoxPicture } from "../../pioneers/art/box-picture.tsx";
import { MapPicture } from "../../pioneers/art/index.ts";
import { BOARD_GAME } from "./board-game.ts";
import type { Kind } from "./kind.ts";

const TEMPLATE = `// Change something, and watch the picture follow.
// Ctrl+Space lists what can go where the cursor is.
my-design: {
  // Start from the standard game, and change only what is written here.
  @extend: { value: default, explicit-overwrite-only: true },

  game: {
    points-to-win: 10,

    // Rings of land, counting the centre. Try 4.
    board: { radius: 3 },

    card: {
      development: {
        // A card of your own, shuffled in with the usual ones.
        windfall: {
          name: "Windfall",
          description: "Take up to three of one resource from the bank.",
          count: 3,
          look: "purse",
          play-card: func(game, player) {
            bank = game.board.bank
            kind = game.input_manager.prompt_select_resource_type()
            amount = min(3, bank.resources[kind])
            bank.transfer_resources(player, kind, amount)
            self.played = True
          },
        },
      },
    },
  },
}
`;

export const pioneers: Kind<PioneersBox> = {
  ...BOARD_GAME,
  game: "pioneers",
  key: "game",
  templates: [
    {
      name: "pioneers",
      title: "Pioneers",
      pitch: "Change a rule, draw a map or invent a card.",
      draft: { title: "My design", about: "", files: [{ path: "main.skit", text: TEMPLATE }] },
    },
  ],
  standard: STANDARD_SOURCE,
  members: SCRIPT_MEMBERS,
  parameters: HOOK_PARAMETERS,
  Picture: BoxPicture,
  Cover: ({ box }) => <MapPicture island={box.island} names={box.names} dice={box.dice} />,
};
