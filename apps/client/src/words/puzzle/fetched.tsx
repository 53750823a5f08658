import type { SharedPuzzle } from "@wardroom/rooms/protocol";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { Doorway, Waiting } from "../../shell/doorway.tsx";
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
  const { run, refusal } = useAttempt();
  const load = useCallback(
    () => run(() => puzzles.find(id, credentials).then(setPuzzle)),
    [run, id, credentials],
  );
  useEffect(load, [load]);

  if (puzzle) return children(puzzle);
  if (puzzle === undefined && !refusal) return <Waiting text="Setting out the puzzle…" />;
  return (
    <Doorway title={refusal ? "No answer" : "No such puzzle"} text={refusal ?? "The link may be cut short."}>
      {refusal && (
        <button className="primary" onClick={load}>
          Try again
        </button>
      )}
      {wayOut}
    </Doorway>
  );
}
