import { pick, type Random } from "../../random.ts";
import type { Level, View } from "../../rules.ts";
import { phoniesIn } from "../challenges.ts";
import { type Lexicon, listPlays } from "../engine/index.ts";
import { type Kit, type Play, valueOf, without } from "../kit.ts";
import { firstOf, formsOnly, tilesOf } from "../plays.ts";
import type { WordsAction, WordsOwn, WordsShared } from "../view.ts";
import { worthOfLeave } from "./leaves.ts";

/** `easy` takes the best of this many everyday plays, picked at random. */
const PLAYS_NOTICED = 40;
/** `hard` weighs this many of the highest scores. */
const PLAYS_WEIGHED = 2000;
/** What it costs not to go out when the bag is empty, besides the tiles that are left. */
const STAYING_IN = 10;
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

/** Each part of a rack but the whole. */
function leavesOf(rack: string): string[] {
  const parts = [...rack].reduce((shorter, tile) => shorter.flatMap((part) => [part, part + tile]), [""]);
  return parts.filter(({ length }) => length < rack.length);
}

/** The score and what is kept, together. It exchanges when keeping the right tiles is worth more than any play. */
function weigh({ kit, shared, own, plays, mayOffer }: Sight): WordsAction | undefined {
  const known = new Map<string, number>();
  function worthOf(leave: string): number {
    if (shared.bagSize === 0) return leave ? -STAYING_IN - 2 * valueOf(kit, leave) : 0;
    if (!known.has(leave)) known.set(leave, worthOfLeave(leave));
    return known.get(leave) ?? 0;
  }
  const options = firstOf(plays, PLAYS_WEIGHED, mayOffer).map((play) => ({
    action: lay(play),
    worth: play.score + worthOf(without(own.rack, tilesOf(play)) ?? ""),
  }));
  for (const leave of own.legal.exchange ? leavesOf(own.rack) : [])
    options.push({
      action: { type: "exchange", tiles: without(own.rack, leave) ?? "" },
      worth: worthOf(leave),
    });
  return options.reduce<(typeof options)[number] | undefined>(
    (best, each) => (best && best.worth >= each.worth ? best : each),
    undefined,
  )?.action;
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
  return level === "hard" && shared.step.kind === "turn" ? weigh(sight) : lay(plays.find(mayOffer));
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
