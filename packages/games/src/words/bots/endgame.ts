import { type Lexicon, listPlays } from "../engine/index.ts";
import { type Board, type Kit, type Play, valueOf, withTiles } from "../kit.ts";
import { formsOnly } from "../plays.ts";
import { type Option, weigh } from "./weighing.ts";

/** How many plays are tried at each turn from now. Later turns take the one that looks best. */
const WIDTHS = [20, 5, 3];
/** A fixed amount of work, so that a seed repeats and a large design takes no longer. */
const MAX_PLAYS_LISTED = 150_000;
const MAX_POSITIONS = 250;
/** What it costs not to go out, besides the tiles that are left. */
const STAYING_IN = 10;

/** `racks` has the mover's first. */
interface Position {
  board: Board;
  racks: [string, string];
  afterPass: boolean;
}

/** A guess at a leave's worth when nothing is left to draw. */
export function worthAtTheEnd(kit: Kit, leave: string): number {
  return leave ? -STAYING_IN - 2 * valueOf(kit, leave) : 0;
}

/** With two players and an empty bag both racks are known, so the game is played to its end, by alpha-beta. */
export class Endgame {
  private positions = 0;
  private playsListed = 0;

  constructor(
    private readonly kit: Kit,
    private readonly lexicon: Lexicon,
  ) {}

  /** The play that ends furthest ahead. The likeliest are tried first, in case the budget runs out. */
  bestPlay(board: Board, racks: [string, string]): Play | undefined {
    const position = { board, racks, afterPass: false };
    let [best, bestLead]: [Play | undefined, number] = [undefined, -Infinity];
    for (const option of this.optionsAt(position, 0)) {
      const lead = this.leadAfter(position, option, 0, bestLead, Infinity);
      if (lead > bestLead) [best, bestLead] = [option.play, lead];
      if (this.isSpent) break;
    }
    return best;
  }

  private get isSpent(): boolean {
    return this.positions >= MAX_POSITIONS || this.playsListed >= MAX_PLAYS_LISTED;
  }

  private optionsAt({ board, racks: [rack, other] }: Position, turn: number): Option[] {
    const { kit, lexicon } = this;
    const plays = listPlays(kit, lexicon, board, rack);
    this.positions++;
    this.playsListed += plays.length;
    return weigh(plays, this.isSpent ? 1 : (WIDTHS[turn] ?? 1), {
      rack,
      worthOf: (leave) => (leave ? worthAtTheEnd(kit, leave) : 2 * valueOf(kit, other)),
      mayOffer: turn === 0 ? formsOnly(kit, board, (word) => lexicon.mayOffer(word)) : () => true,
      mayExchange: false,
    });
  }

  /** How many more points than the other the mover makes from here on. It is exact only between the bounds. */
  private leadAt(position: Position, turn: number, atLeast: number, atMost: number): number {
    const options = this.optionsAt(position, turn);
    const [rack, other] = position.racks;
    if (options.length === 0) {
      if (position.afterPass) return valueOf(this.kit, other) - valueOf(this.kit, rack);
      const passed: Position = { ...position, racks: [other, rack], afterPass: true };
      return -this.leadAt(passed, turn + 1, -atMost, -atLeast);
    }
    let best = -Infinity;
    for (const option of options) {
      best = Math.max(best, this.leadAfter(position, option, turn, Math.max(best, atLeast), atMost));
      if (best >= atMost) break;
    }
    return best;
  }

  private leadAfter(
    position: Position,
    option: Option,
    turn: number,
    atLeast: number,
    atMost: number,
  ): number {
    const { play, leave, worth } = option;
    if (!play || !leave) return worth;
    const board = withTiles(position.board, play.tiles);
    const next: Position = { board, racks: [position.racks[1], leave], afterPass: false };
    return play.score - this.leadAt(next, turn + 1, play.score - atMost, play.score - atLeast);
  }
}
