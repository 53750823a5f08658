import { BOARD_SIZE, type Kit, type Laid, squareName, valueOf } from "../kit.ts";
import type { Graph } from "./graph.ts";
import { type Line, VACANT } from "./line.ts";
import type { Rack } from "./rack.ts";
import type { Ranking } from "./ranking.ts";

/** By face, and then by square. All plays share these, since making objects costs more than finding words. */
const LAID = new Map<string, (Laid | undefined)[]>();

function tilesShowing(face: string): (Laid | undefined)[] {
  const tiles = LAID.get(face) ?? new Array<Laid>(BOARD_SIZE.max ** 2);
  LAID.set(face, tiles);
  return tiles;
}

/** Turns a word that fits into plays: one for each way to make it from the rack's letters and blanks. */
export class Scorer {
  /** By letter, and then by letter again for blanks. */
  private readonly faces: string[];
  private readonly codes: number[];
  private readonly values: number[];
  private readonly tiles: (Laid | undefined)[][];
  private readonly names: (string | undefined)[];

  /** The word in hand. Its new tiles have a place, a letter, and the points that a blank there would forgo. */
  private readonly places = new Int32Array(BOARD_SIZE.max);
  private readonly letters = new Int32Array(BOARD_SIZE.max);
  private readonly points = new Float64Array(BOARD_SIZE.max);
  private count = 0;
  private first = 0;
  private at = "";
  /** An array for each length, to hold a word's character codes. */
  private readonly spellings = Array.from({ length: BOARD_SIZE.max + 1 }, (_, length) =>
    new Array<number>(length).fill(0),
  );
  private spelling: number[] = [];

  constructor(
    private readonly kit: Kit,
    { alphabet }: Graph,
    private readonly line: Line,
    private readonly rack: Rack,
    private readonly ranking: Ranking,
  ) {
    const letters = [...alphabet];
    this.faces = [...letters, ...letters.map((letter) => letter.toLowerCase())];
    this.codes = this.faces.map((face) => face.charCodeAt(0));
    this.values = letters.map((letter) => valueOf(kit, letter));
    this.tiles = this.faces.map(tilesShowing);
    this.names = new Array<string>(2 * line.squares);
  }

  /** The rack is without the word's tiles. */
  add(laid: Int32Array, first: number, last: number): void {
    const { line, places, letters, points } = this;
    let count = 0;
    let factor = 1;
    let lying = 0;
    for (let place = first; place <= last; place++) {
      if (line.letters[place] === VACANT) {
        places[count++] = place;
        factor *= line.wordFactors[place] ?? 1;
      } else lying += line.values[place] ?? 0;
    }
    // One tile that makes two words is a play across.
    if (count === 0 || (count === 1 && !line.across && line.hasCrossWord(places[0] ?? 0))) return;

    let score = lying * factor + (count === this.kit.rackSize ? this.kit.bonus : 0);
    for (let tile = 0; tile < count; tile++) {
      const place = places[tile] ?? 0;
      const letter = laid[place] ?? 0;
      const crossFactor = line.hasCrossWord(place) ? (line.wordFactors[place] ?? 1) : 0;
      const worth = (this.values[letter] ?? 0) * (line.letterFactors[place] ?? 1) * (factor + crossFactor);
      letters[tile] = letter;
      points[tile] = worth;
      score += worth + (line.crossValues[place] ?? 0) * crossFactor;
    }
    if (score <= this.ranking.floor) return;

    this.count = count;
    this.first = first;
    this.at = this.nameOf(line.squareAt(first));
    this.spelling = this.spellings[last - first + 1] ?? [];
    for (let place = first; place <= last; place++) this.spelling[place - first] = line.codes[place] ?? 0;
    const { blanks, blanksOut } = this.rack;
    this.chooseBlanks(0, 0, blanksOut, blanks - blanksOut, score);
  }

  /**
   * Tries each tile from `from` on as the next blank. `chosen` has a bit for each so far. The word still needs `owed`
   * blanks, for the letters whose count is below 0, and may use `spare` more in place of tiles that the rack has.
   */
  private chooseBlanks(from: number, chosen: number, owed: number, spare: number, score: number): void {
    if (owed === 0) this.keep(chosen, score);
    if (owed + spare === 0) return;
    const { counts } = this.rack;
    for (let tile = from; tile < this.count; tile++) {
      const letter = this.letters[tile] ?? 0;
      const left = counts[letter] ?? 0;
      const rest = score - (this.points[tile] ?? 0);
      if ((left >= 0 && spare === 0) || rest <= this.ranking.floor) continue;
      counts[letter] = left + 1;
      if (left < 0) this.chooseBlanks(tile + 1, chosen | (1 << tile), owed - 1, spare, rest);
      else this.chooseBlanks(tile + 1, chosen | (1 << tile), owed, spare - 1, rest);
      counts[letter] = left;
    }
  }

  private keep(chosen: number, score: number): void {
    const { count, spelling } = this;
    const tiles = new Array<Laid>(count);
    for (let tile = 0; tile < count; tile++) {
      const place = this.places[tile] ?? 0;
      const face = (this.letters[tile] ?? 0) + ((chosen >> tile) & 1) * this.values.length;
      tiles[tile] = this.tileOn(this.line.squareAt(place), face);
      spelling[place - this.first] = this.codes[face] ?? 0;
    }
    this.ranking.add({ at: this.at, word: String.fromCharCode(...spelling), tiles, score });
  }

  private tileOn(square: number, face: number): Laid {
    const tiles = this.tiles[face] ?? [];
    return (tiles[square] ??= { square, letter: this.faces[face] ?? "" });
  }

  private nameOf(square: number): string {
    const { across } = this.line;
    const index = 2 * square + (across ? 1 : 0);
    const known = this.names[index];
    if (known !== undefined) return known;
    const name = squareName(this.kit, square);
    return (this.names[index] = across ? name.slice(1) + name.charAt(0) : name);
  }
}
