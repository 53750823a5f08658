import type { SharedPuzzle } from "@wardroom/rooms/protocol";
import { type ReactNode, useCallback, useState } from "react";
import { Doorway, Waiting } from "../../shell/doorway.tsx";
import { useFirstAnswer } from "../../shell/use-first-answer.ts";
import { puzzles } from "./puzzles.ts";

interface Props {
  id: string;
  credentials?: RequestCredentials;
  /** Where to go if the puzzle does not come. */
  wayOut?: ReactNode;
  children: (puzzle: SharedPuzzle) => ReactNode;
}

/** Fetches a puzzle, and says why if it cannot. */
export function Fetched({ id, credentials, wayOut, children }: Props): ReactNode {
  const [puzzle, setPuzzle] = useState<SharedPuzzle | null>();
  const find = useCallback((signal: AbortSignal) => puzzles.find(id, credentials, signal), [id, credentials]);
  const trouble = useFirstAnswer(find, setPuzzle);

  if (puzzle) return children(puzzle);
  if (puzzle === undefined && !trouble) return <Waiting text="Setting out the puzzle…" />;
  return (
    <Doorway title={trouble ? "No answer" : "No such puzzle"} text={trouble ?? "The link may be cut short."}>
      {wayOut}
    </Doorway>
  );
}
