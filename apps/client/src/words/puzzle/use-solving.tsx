import type { Play } from "@wardroom/games/words";
import type { PuzzleAttempt, SharedPuzzle } from "@wardroom/rooms/protocol";
import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { DeskProps } from "../desk/desk.tsx";
import { TileRow } from "../desk/tile-face.tsx";
import { puzzles } from "./puzzles.ts";
import { Result } from "./result.tsx";

export interface Solving {
  desk: DeskProps;
  /** The attempt that is in the scores. */
  counted: PuzzleAttempt | null;
  /** Whether there has been an attempt, after which the answers are known. */
  tried: boolean;
  /** Between an attempt and the next try: its rank and the top plays, and the button to try again. */
  outcome: { result: ReactNode; again: ReactNode } | undefined;
}

/** One person's tries at a puzzle, for its page and for its frame. */
export function useSolving(
  { id, kit, board, rack, first }: SharedPuzzle,
  credentials?: RequestCredentials,
): Solving {
  const [counted, setCounted] = useState(first);
  const [attempt, setAttempt] = useState(first);
  const [chosen, setChosen] = useState<Play>();
  const [retries, setRetries] = useState(0);

  if (!attempt) {
    const onPlay: DeskProps["onPlay"] = async (tiles) => {
      // By its lasting id, since "today" may have become another puzzle meanwhile.
      const made = await puzzles.attempt(id, tiles, credentials);
      if (made.counted) setCounted(made);
      setChosen(undefined);
      setAttempt(made);
    };
    return {
      desk: { kit, board, rack, rackKey: String(retries), onPlay },
      counted,
      tried: retries > 0,
      outcome: undefined,
    };
  }

  function tryAgain(): void {
    setRetries(retries + 1);
    setAttempt(null);
  }

  const shown = chosen ?? attempt.play;
  return {
    desk: { kit, board, rack: undefined, shown, instead: <TileRow kit={kit} tiles={rack} /> },
    counted,
    tried: true,
    outcome: {
      result: <Result attempt={attempt} shown={shown} onShow={setChosen} />,
      again: (
        <button onClick={tryAgain}>
          <RotateCcw aria-hidden /> Try again
        </button>
      ),
    },
  };
}
