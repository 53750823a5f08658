import { type Board, type Kit, type Laid, squareName, withTiles } from "@wardroom/games/words";
import type { ReactNode } from "react";
import { laidOf } from "./hand.ts";
import { rackInWords, runInWords, runsOn, squareInContext } from "./reading.ts";
import type { Draft } from "./use-draft.ts";

interface Props {
  kit: Kit;
  board: Board;
  last: readonly Laid[];
  draft: Draft;
  /** Counts the times that the rack was asked for since the cursor last moved. */
  rackAsked: number;
}

/** For a screen reader: the board as a list of words, and the square that the cursor comes to. */
export function Position({ kit, board, last, draft: { hand, pointing }, rackAsked }: Props): ReactNode {
  const runs = runsOn(board);
  const laid = laidOf(hand);
  const where = (tiles: readonly Laid[]): string =>
    tiles.map(({ square, letter }) => `${letter.toUpperCase()} on ${squareName(kit, square)}`).join(", ");
  const held = hand.flatMap(({ tile, laid }) => (laid ? [] : tile));
  return (
    <section className="spoken" aria-label="The position">
      <h2>The position</h2>
      {runs.length === 0 && <p>The board is empty.</p>}
      <ul>
        {runs.map((run) => (
          <li key={`${run.square} ${run.across}`}>{runInWords(kit, run)}</li>
        ))}
      </ul>
      {last.length > 0 && <p>Played last: {where(last)}.</p>}
      {laid.length > 0 && <p>Laid out, not played yet: {where(laid)}.</p>}
      <div className="words-news" aria-live="polite">
        {rackAsked > 0 && <p key={rackAsked}>You hold {rackInWords(kit, held)}.</p>}
        {pointing.kind === "cursor" && (
          <>
            <p>{squareInContext(kit, withTiles(board, laid), pointing.square)}</p>
            <p>{pointing.across ? "Typing across" : "Typing down"}</p>
          </>
        )}
      </div>
    </section>
  );
}
