import { BLANK, type Board, EMPTY, type Kit, letterAt, withTiles } from "@wardroom/games/words";
import { useState } from "react";
import { leapFrom } from "../../table/board-keys.ts";
import { beside, type Cursor, freeSquare } from "./cursor.ts";
import { type Hand, type Held, heldOn, laidOf, moved, recalled, spelling, withLaid } from "./hand.ts";
import { runsOn } from "./reading.ts";
import { useHand } from "./use-hand.ts";

/** What the player is in the middle of. */
export type Pointing =
  | { kind: "nothing" }
  | { kind: "tile"; id: number }
  | ({ kind: "cursor" } & Cursor)
  /** A blank waits for its letter. With `across`, the cursor then moves on. */
  | { kind: "blank"; id: number; square: number; across: boolean | undefined };

const NOTHING: Pointing = { kind: "nothing" };

/** The play that is being laid out, and all that can be done to it. */
export interface Draft {
  hand: Hand;
  pointing: Pointing;
  /** Why the last key did nothing. */
  slip: string | undefined;
  arrange: (hand: Hand, pointing?: Pointing) => void;
  drop: (held: Held, square: number) => void;
  putOnRack: (held: Held, place?: number) => void;
  tapTile: (held: Held) => void;
  tapSquare: (square: number) => void;
  nameBlank: (letter: string) => void;
  type: (text: string, blankFirst: boolean) => void;
  erase: () => void;
  moveCursor: (right: number, down: number) => void;
  /** To the first square of the next word on the board, or of the one before. */
  leapCursor: (leap: 1 | -1) => void;
}

interface Position {
  kit: Kit;
  board: Board;
  rack: string | undefined;
  rackKey: string;
}

export function useDraft({ kit, board, rack, rackKey }: Position): Draft {
  const [hand, setHand] = useHand(rackKey, rack, board);
  const print = `${rackKey} ${rack}`;
  const [state, setState] = useState<{ print: string; pointing: Pointing; slip?: string }>();
  const { pointing, slip } = state?.print === print ? state : { pointing: NOTHING, slip: undefined };
  const isFree = (square: number): boolean => letterAt(board, square) === EMPTY;
  const freeFrom = (cursor: Cursor, from: Hand): number | undefined =>
    freeSquare(withTiles(board, laidOf(from)), cursor);

  function arrange(next: Hand, then: Pointing = NOTHING, why?: string): void {
    setHand(next);
    setState({ print, pointing: then, slip: why });
  }

  function cursorAfter(next: Hand, square: number, across: boolean): { kind: "cursor" } & Cursor {
    return { kind: "cursor", across, square: freeFrom({ square, across }, next) ?? square };
  }

  function lay({ id, tile, laid }: Held, square: number, across?: boolean, named = laid?.letter): void {
    if (!isFree(square)) return arrange(hand);
    const letter = tile === BLANK ? named : tile;
    if (letter === undefined) return arrange(hand, { kind: "blank", id, square, across });
    const next = withLaid(hand, id, { square, letter });
    arrange(next, across === undefined ? NOTHING : cursorAfter(next, square, across));
  }

  function tapTile(held: Held): void {
    const square = pointing.kind === "cursor" ? freeFrom(pointing, hand) : undefined;
    if (pointing.kind === "cursor" && square !== undefined) lay(held, square, pointing.across);
    else
      arrange(
        hand,
        pointing.kind === "tile" && pointing.id === held.id ? NOTHING : { kind: "tile", id: held.id },
      );
  }

  function tapSquare(square: number): void {
    const chosen = hand.find(({ id }) => pointing.kind === "tile" && id === pointing.id);
    const there = heldOn(hand, square);
    if (chosen) lay(chosen, square);
    else if (there) arrange(recalled(hand, there.id));
    else if (!isFree(square) || rack === undefined) arrange(hand);
    else if (pointing.kind !== "cursor" || pointing.square !== square)
      arrange(hand, { kind: "cursor", square, across: true });
    else arrange(hand, pointing.across ? { ...pointing, across: false } : NOTHING);
  }

  function nameBlank(letter: string): void {
    if (pointing.kind !== "blank") return;
    const blank = hand.find(({ id }) => id === pointing.id);
    if (blank) lay(blank, pointing.square, pointing.across, letter.toLowerCase());
  }

  function type(text: string, blankFirst: boolean): void {
    if (pointing.kind !== "cursor")
      return arrange(hand, pointing, "Choose a square first, with a click or the arrow keys.");
    let [next, cursor] = [hand, pointing];
    for (const key of text.normalize()) {
      const letter = kit.letters.find((one) => [one.letter, one.letter.toLowerCase()].includes(key))?.letter;
      if (letter === undefined) return arrange(next, cursor, `No tile has “${key}” on it.`);
      const [held, square] = [spelling(next, letter, blankFirst), freeFrom(cursor, next)];
      if (!held) return arrange(next, cursor, `You have no ${letter}.`);
      if (square === undefined) return arrange(next, cursor, "The board ends here.");
      next = withLaid(next, held.id, { square, letter: held.tile === BLANK ? letter.toLowerCase() : letter });
      cursor = cursorAfter(next, square, cursor.across);
    }
    arrange(next, cursor);
  }

  function erase(): void {
    if (pointing.kind !== "cursor") return;
    const square = heldOn(hand, pointing.square) ? pointing.square : freeSquare(board, pointing, -1);
    if (square === undefined) return;
    const there = heldOn(hand, square);
    arrange(there ? recalled(hand, there.id) : hand, { ...pointing, square });
  }

  function moveCursor(right: number, down: number): void {
    if (pointing.kind !== "cursor") return arrange(hand, { kind: "cursor", square: kit.start, across: true });
    arrange(hand, { ...pointing, square: beside(board, pointing.square, right, down) ?? pointing.square });
  }

  function leapCursor(leap: 1 | -1): void {
    const runs = runsOn(board);
    const starts = runs.map(({ square }) => square);
    const square = leapFrom(pointing.kind === "cursor" ? pointing.square : -1, starts, leap) ?? kit.start;
    arrange(hand, {
      kind: "cursor",
      square,
      across: runs.find((run) => run.square === square)?.across ?? true,
    });
  }

  return {
    ...{ hand, pointing, slip, arrange, tapTile, tapSquare, nameBlank, type, erase, moveCursor, leapCursor },
    drop: (held, square) => lay(held, square),
    putOnRack: (held, place) =>
      arrange(place === undefined ? recalled(hand, held.id) : moved(hand, held.id, place)),
  };
}
