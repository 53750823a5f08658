import "./setup.css";
import type { WordsBox } from "@wardroom/games/words";
import type { ReactNode } from "react";
import { BoardPicture } from "../desk/board-picture.tsx";

export function Preview({ box: { kit, board } }: { box: WordsBox }): ReactNode {
  return (
    <div className="words-preview">
      <BoardPicture kit={kit} board={board} />
    </div>
  );
}
