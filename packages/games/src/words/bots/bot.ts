import { pick, type Random } from "../../random.ts";
import type { Level, View } from "../../rules.ts";
import { phoniesIn } from "../challenges.ts";
import { type Lexicon, listPlays } from "../engine/index.ts";
import { type Kit, type Play, tilesOn, wholeSet, without } from "../kit.ts";
import { formsOnly } from "../plays.ts";
import type { WordsAction, WordsOwn, WordsShared } from "../view.ts";
import { Endgame, worthAtTheEnd } from "./endgame.ts";
import learnt from "./leaves.generated.json" with { type: "json" };
import { worthOfLeave } from "./leaves.ts";
import { weigh } from "./weighing.ts";

/** `easy` takes the best of this many everyday plays, picked at random. */
const PLAYS_NOTICED = 40;
/** At the usual pace, `easy` and `normal` keep 80% in a speed round, so a quick person can beat even the best play. */
export const SPEED_DELAYS: Record<Level, number> = { random: 1, easy: 13, normal: 13, hard: 5 };
const PASS: WordsAction = { type: "pass" };

interface Sight extends View<WordsShared, WordsOwn> {
  kit: Kit;
  /** Best first. */
  plays: Play[];
  mayOffer: (play: Play) => boolean;
}

function lay(play: Play | undefined): WordsAction | undefined {
  return play && { type: "play", tiles: play.tiles };
}

/** The other player's rack, once it is all that this seat has not seen. */
function lastRackOf({ kit, seat, shared, own }: Sight): string | undefined {
  const unseen = without(wholeSet(kit), tilesOn(shared.board) + own.rack);
  const others = shared.players.filter(({ resigned }, other) => other !== seat && !resigned);
  return others.length === 1 && others[0]?.tiles === unseen?.length ? unseen : undefined;
}

/** The score and what is kept, together. It exchanges when keeping the right tiles is worth more than any play. */
function planAhead(sight: Sight, lexicon: Lexicon): WordsAction | undefined {
  const { kit, shared, own, plays, mayOffer } = sight;
  const { rack, legal } = own;
  const other = lastRackOf(sight);
  if (other) return lay(new Endgame(kit, lexicon).bestPlay(shared.board, [rack, other]));
  const worthOf = (leave: string): number =>
    shared.bagSize === 0 ? worthAtTheEnd(kit, leave) : worthOfLeave(learnt, leave);
  const [best] = weigh(plays, 1, { rack, worthOf, mayOffer, mayExchange: legal.exchange });
  return best && (lay(best.play) ?? { type: "exchange", tiles: without(rack, best.leave) ?? rack });
}

function choosePlay(level: Level, sight: Sight, lexicon: Lexicon, random: Random): WordsAction | undefined {
  const { kit, shared, plays, mayOffer } = sight;
  if (level === "random") {
    const offered = plays.filter(mayOffer);
    return lay(offered.length > 0 ? pick(offered, random) : undefined);
  }
  if (level === "easy") {
    const everyday = plays.filter(
      formsOnly(kit, shared.board, (word) => lexicon.isCommon(word) && lexicon.mayOffer(word)),
    );
    const noticed = Array.from({ length: PLAYS_NOTICED }, () => Math.floor(random() * everyday.length));
    return lay(everyday[Math.min(...noticed)]);
  }
  // In a round the rack is not its own to keep.
  return level === "hard" && shared.step.kind === "turn"
    ? planAhead(sight, lexicon)
    : lay(plays.find(mayOffer));
}

export function chooseAction(
  level: Level,
  kit: Kit,
  lexicon: Lexicon,
  view: View<WordsShared, WordsOwn>,
  random: Random,
): WordsAction {
  const { seat, shared, own } = view;
  const knowsTheList = level === "normal" || level === "hard";
  if (own.legal.challenge && knowsTheList && phoniesIn(kit, lexicon, shared).length > 0)
    return { type: "challenge" };
  if (!own.legal.play) return PASS;
  const plays = listPlays(kit, lexicon, shared.board, own.rack);
  const mayOffer = formsOnly(kit, shared.board, (word) => lexicon.mayOffer(word));
  const action = choosePlay(level, { seat, shared, own, kit, plays, mayOffer }, lexicon, random);
  return action ?? (own.legal.exchange ? { type: "exchange", tiles: own.rack } : PASS);
}
