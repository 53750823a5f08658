import { STANDARD_SOURCE, type WordsBox } from "@wardroom/games/words";
import { Designer } from "../../words/designer/designer.tsx";
import { BoardPicture } from "../../words/desk/board-picture.tsx";
import { BOARD_GAME } from "./board-game.ts";
import type { Kind } from "./kind.ts";

const TEMPLATE = `// Paint in the designer, or write here.
// Whatever is left out is as in the standard game.
my-words: {
  words: {}
}
`;

export const words: Kind<WordsBox> = {
  ...BOARD_GAME,
  game: "words",
  key: "words",
  templates: [
    {
      name: "words",
      title: "Words",
      pitch: "Paint a board, choose the tiles, or set a puzzle.",
      draft: { title: "My Words", about: "", files: [{ path: "main.skit", text: TEMPLATE }] },
    },
  ],
  standard: STANDARD_SOURCE,
  members: {},
  parameters: [],
  Designer,
  Cover: ({ box }) => <BoardPicture kit={box.kit} board={box.board} />,
};
