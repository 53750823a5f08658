import { BLANK, type Board, EMPTY, type Laid, letterAt, tileOf, without } from "@wardroom/games/words";

/** One of the player's tiles. While it is laid out on the board it keeps its place on the rack. */
export interface Held {
  id: number;
  tile: string;
  laid?: Laid;
}

/** In the order that the player has given the rack. */
export type Hand = readonly Held[];

export function laidOf(hand: Hand): Laid[] {
  return hand.flatMap(({ laid }) => laid ?? []);
}

export function heldOn(hand: Hand, square: number): Held | undefined {
  return hand.find(({ laid }) => laid?.square === square);
}

function lifted({ id, tile }: Held): Held {
  return { id, tile };
}

/** The hand after the server has changed the rack or the board. What was kept stays in order, and new tiles follow. */
export function reconciled(hand: Hand, rack: string, board: Board): Hand {
  const tiles = hand.map(({ tile }) => tile).join("");
  const sameRack = without(rack, tiles) === "";
  const played = ({ laid }: Held): boolean => !!laid && letterAt(board, laid.square) === laid.letter;
  const covered = ({ laid }: Held): boolean => !!laid && letterAt(board, laid.square) !== EMPTY;

  let drawn = rack;
  const kept = hand.filter((held) => {
    const left = !sameRack && played(held) ? undefined : without(drawn, held.tile);
    drawn = left ?? drawn;
    return left !== undefined;
  });
  const firstId = Math.max(-1, ...hand.map(({ id }) => id)) + 1;
  return [
    ...kept.map((held) => (covered(held) || !sameRack ? lifted(held) : held)),
    ...[...drawn].map((tile, index) => ({ id: firstId + index, tile })),
  ];
}

/** A tile that was laid there changes places with it. */
export function withLaid(hand: Hand, id: number, laid: Laid): Hand {
  const from = hand.find((held) => held.id === id)?.laid?.square;
  return hand.map((held) => {
    if (held.id === id) return { ...held, laid };
    if (held.laid?.square !== laid.square) return held;
    return from === undefined ? lifted(held) : { ...held, laid: { ...held.laid, square: from } };
  });
}

/** Without an `id`, every tile. */
export function recalled(hand: Hand, id?: number): Hand {
  return hand.map((held) => (id === undefined || held.id === id ? lifted(held) : held));
}

/** Puts a tile at this place on the rack, from wherever it was. */
export function moved(hand: Hand, id: number, place: number): Hand {
  const held = hand.find((other) => other.id === id);
  return held ? hand.filter((other) => other !== held).toSpliced(Math.max(0, place), 0, lifted(held)) : hand;
}

export function shuffled(hand: Hand): Hand {
  const keyed = hand.map((held) => ({ held, key: Math.random() }));
  const mixed = keyed.sort((a, b) => a.key - b.key).map(({ held }) => held);
  return mixed.every((held, place) => held === hand[place]) ? mixed.reverse() : mixed;
}

/** The tile on the rack that spells an upper-case letter: its own, or else a blank. */
export function spelling(hand: Hand, letter: string, blankFirst: boolean): Held | undefined {
  const free = (wanted: string): Held | undefined => hand.find(({ tile, laid }) => tile === wanted && !laid);
  return blankFirst ? (free(BLANK) ?? free(letter)) : (free(letter) ?? free(BLANK));
}

/** The hand with exactly these tiles laid out, if it holds them. */
export function withPlay(hand: Hand, tiles: readonly Laid[]): Hand | undefined {
  let next = recalled(hand);
  for (const laid of tiles) {
    const held = next.find((other) => other.tile === tileOf(laid.letter) && !other.laid);
    if (!held) return undefined;
    next = withLaid(next, held.id, laid);
  }
  return next;
}
