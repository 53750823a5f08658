import { type Board, BOARD_SIZE, EMPTY, type Kit, PREMIUMS, valueOf, widthOf } from "../kit.ts";
import { childOf, type Graph, labelOf, letterOf, NOWHERE } from "./graph.ts";
import type { Rack } from "./rack.ts";

/** In place of a letter. -1 is a tile whose letter is in no word. */
export const VACANT = -2;
const NO_CROSS_WORD = -1;
/** The place after the last is always vacant, so a search needs no check for the edge. */
const PLACES = BOARD_SIZE.max + 1;

/** One row or column at a time, with its cross-checks: all that a search along it needs to know of the board. */
export class Line {
  across = true;
  length = 0;
  /** The square of place 0, and the distance from one place's square to the next's. */
  origin = 0;
  step = 1;

  readonly letters = new Int32Array(PLACES);
  /** The character codes and the values of the tiles that lie here. */
  readonly codes = new Int32Array(PLACES);
  readonly values = new Int32Array(PLACES);
  readonly letterFactors = new Int32Array(PLACES);
  readonly wordFactors = new Int32Array(PLACES);
  /** For each place, the set of the rack's letters that may go there. */
  readonly allowed: Int32Array;
  /** The value of the tiles that a new one would join across the line. */
  readonly crossValues = new Int32Array(PLACES);

  readonly squares: number;
  /** The board's rows, joined. */
  private readonly text: string;
  private readonly premiums: string;
  private readonly width: number;
  private readonly height: number;
  private readonly boardLetters: number[] = [];
  private readonly boardValues: number[] = [];
  /** The square that a play must cover, or -1 when there are tiles to touch. */
  private readonly start: number;

  constructor(
    kit: Kit,
    private readonly graph: Graph,
    board: Board,
    private readonly rack: Rack,
  ) {
    this.text = board.join("");
    this.squares = this.text.length;
    this.premiums = kit.premiums.join("");
    this.width = widthOf(kit);
    this.height = board.length;
    this.allowed = new Int32Array(PLACES * graph.banks);
    for (let square = 0; square < this.squares; square++) {
      const tile = this.text.charAt(square);
      this.boardLetters.push(tile === EMPTY ? VACANT : graph.alphabet.indexOf(tile.toUpperCase()));
      this.boardValues.push(tile === EMPTY ? 0 : valueOf(kit, tile));
    }
    this.start = this.boardLetters.every((letter) => letter === VACANT) ? kit.start : -1;
  }

  moveTo(across: boolean, index: number): void {
    const { banks } = this.graph;
    this.across = across;
    this.length = across ? this.width : this.height;
    this.origin = across ? index * this.width : index;
    this.step = across ? 1 : this.width;
    for (let place = 0; place < this.length; place++) {
      const square = this.squareAt(place);
      const mark = this.premiums.charAt(square);
      const premium = mark === EMPTY ? undefined : PREMIUMS[mark];
      this.letters[place] = this.boardLetters[square] ?? VACANT;
      this.codes[place] = this.text.charCodeAt(square);
      this.values[place] = this.boardValues[square] ?? 0;
      this.letterFactors[place] = premium?.letter ?? 1;
      this.wordFactors[place] = premium?.word ?? 1;
      if (this.letters[place] === VACANT) this.crossCheck(place, index);
    }
    this.letters[this.length] = VACANT;
    this.allowed.fill(0, this.length * banks);
  }

  squareAt(place: number): number {
    return this.origin + place * this.step;
  }

  holdsTile(place: number): boolean {
    return place >= 0 && this.letters[place] !== VACANT;
  }

  hasCrossWord(place: number): boolean {
    return this.crossValues[place] !== NO_CROSS_WORD;
  }

  /** Whether a tile on this vacant place connects a play that uses no tile of the line. */
  isAnchor(place: number): boolean {
    return this.hasCrossWord(place) || this.squareAt(place) === this.start;
  }

  private crossCheck(place: number, index: number): void {
    const { graph, boardLetters, boardValues, allowed } = this;
    const square = this.squareAt(place);
    const step = this.across ? this.width : 1;
    const lowest = square - index * step;
    const highest = lowest + ((this.across ? this.height : this.width) - 1) * step;
    let [first, last, value] = [square, square, 0];
    while (first > lowest && boardLetters[first - step] !== VACANT)
      value += boardValues[(first -= step)] ?? 0;
    while (last < highest && boardLetters[last + step] !== VACANT) value += boardValues[(last += step)] ?? 0;
    this.crossValues[place] = first === last ? NO_CROSS_WORD : value;

    const before = this.follow(graph.forward, first, square - step, step);
    for (let bank = 0; bank < graph.banks; bank++) {
      let fitting = this.rack.playable(bank);
      if (first !== last) {
        fitting &= before === NOWHERE ? 0 : (graph.cells[before + 1 + bank] ?? 0);
        for (let left = fitting; left !== 0; left &= left - 1) {
          const node = childOf(graph, before, letterOf(bank, left & -left));
          if (labelOf(graph, this.follow(node, square + step, last, step)) === 0) fitting ^= left & -left;
        }
      }
      allowed[place * graph.banks + bank] = fitting;
    }
  }

  private follow(from: number, first: number, last: number, step: number): number {
    let node = from;
    for (let square = first; square <= last && node !== NOWHERE; square += step)
      node = childOf(this.graph, node, this.boardLetters[square] ?? -1);
    return node;
  }
}
