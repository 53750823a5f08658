import type { SharedPuzzle } from "@wardroom/rooms/protocol";
import { ExternalLink } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { withBase } from "../../shell/base-path.ts";
import { useFocusKeeper } from "../../table/focus-keeper.ts";
import { Desk } from "../desk/desk.tsx";
import { puzzlePath } from "./address.ts";
import { useSolving } from "./use-solving.tsx";

/** A puzzle in someone else's page. It knows nobody, so that page cannot make anyone spend their first attempt. */
export function Framed({ puzzle }: { puzzle: SharedPuzzle }): ReactNode {
  const screen = useRef<HTMLElement>(null);
  useFocusKeeper(screen, "page");
  const { desk, outcome } = useSolving(puzzle, "omit");
  return (
    <main ref={screen} className="framed">
      <header>
        <h1 className="clipped">
          Find the best play <bdi className="quiet">{puzzle.title}</bdi>
        </h1>
        <a
          href={withBase(puzzlePath(puzzle.id))}
          target="_blank"
          rel="noopener"
          title="The scores, and more puzzles"
        >
          Wardroom <ExternalLink aria-hidden />
        </a>
      </header>
      <Desk {...desk} instead={undefined} />
      {outcome && (
        <div className="outcome">
          <div>{outcome.result}</div>
          {outcome.again}
        </div>
      )}
    </main>
  );
}
