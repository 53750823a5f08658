import { once } from "../once.ts";
import type { Random } from "../random.ts";
import type { GameKind, Setup } from "../rules.ts";
import { chooseAction, SPEED_DELAYS } from "./bots/bot.ts";
import { designs, standardDesign } from "./design.ts";
import { type Lexicon, lexiconOf } from "./engine/index.ts";
import { tilesOn, wholeSet, without } from "./kit.ts";
import { allowsLookUps, applyMove, asksOf, legalOf } from "./moves.ts";
import { makePuzzle } from "./puzzles.ts";
import { enquire } from "./questions.ts";
import { actionSchema, questionSchema, setupSchema, stateSchema } from "./schemas.ts";
import { draw, type Game, playerAt, STATE_VERSION, type WordsState } from "./state.ts";
import type { WordsAction, WordsBox, WordsDesign, WordsOptions, WordsOwn, WordsShared } from "./view.ts";

/** `opening` is the board, and the rack that the first turn or round starts from. */
function newGame(
  { seats, options }: Setup<WordsOptions>,
  opening: WordsDesign,
  first: number,
  random: Random,
): WordsState {
  const { kit, board } = opening;
  const set = opening.rack ?? "";
  const stock = { bag: without(wholeSet(kit), tilesOn(board) + set) ?? "" };
  const inRounds = options.mode === "puzzle" || options.mode === "speed";
  const rack = set || draw(stock, kit.rackSize, random);
  const all = [...Array(seats).keys()];
  const players = all.map((seat) => ({
    rack: inRounds ? "" : seat === first ? rack : draw(stock, kit.rackSize, random),
    ...{ score: 0, resigned: false, losesTurn: false, hints: [], answer: null },
  }));
  return {
    version: STATE_VERSION,
    ...{ board: [...board], bag: stock.bag, kept: "", players, first },
    step: inRounds
      ? { kind: "round", rack, sinceMs: 0, waiting: all }
      : { kind: "turn", seat: first, challengeable: null },
    ...{ entries: [], holdings: [], rounds: [], scoreless: 0, last: { drawn: "", scoreless: 0 } },
  };
}

function sharedOf({ board, step, players, bag, entries, holdings, rounds }: WordsState): WordsShared {
  return {
    board,
    step,
    players: players.map(({ score, rack, resigned }) => ({ score, tiles: rack.length, resigned })),
    bagSize: bag.length,
    entries: [...entries],
    holdings: step.kind === "over" ? holdings : [],
    rounds: [...rounds],
  };
}

function ownOf(game: Omit<Game, "lexicon">, seat: number): WordsOwn {
  const { step, holdings } = game.state;
  const { rack, answer, hints } = playerAt(game, seat);
  return {
    rack: step.kind === "round" ? step.rack : rack,
    holdings: game.options.mode === "solo" ? [...holdings] : [],
    answer: answer?.play ?? null,
    hints: [...hints],
    legal: legalOf(game, seat),
  };
}

export const words: GameKind<
  WordsOptions,
  WordsState,
  WordsAction,
  WordsShared,
  WordsOwn,
  WordsBox,
  WordsDesign
> = {
  name: "words",
  setup: setupSchema,
  action: actionSchema,
  question: questionSchema,
  designs,
  isStandard: ({ options: { mode, challenges, ending, wordList } }) =>
    mode === "game" && challenges === "off" && ending === "classic" && wordList === "default",
  isHint: ({ type }) => type === "hint",
  wordListOf: ({ options }) => options.wordList,
  load(setup, design = standardDesign(), wordGraph) {
    const { seats, options } = setup;
    const { kit } = design;
    // The page loads the rules for their box, and never has the graph.
    const lexicon = once((): Lexicon => {
      if (!wordGraph) throw new Error("Words cannot be played without its word list");
      return lexiconOf(wordGraph);
    });
    const stored = once(() => stateSchema(kit, seats));
    const lookUps = allowsLookUps(options);
    const isPuzzle = options.mode === "puzzle";
    return {
      box: () => ({ kit, board: design.board, options, hints: lookUps && options.hints, lookUps }),
      slowSetup: isPuzzle,
      movesAreFinal: isPuzzle || options.mode === "speed",
      setup: (random, round) =>
        newGame(setup, isPuzzle ? makePuzzle(design, lexicon(), random) : design, round % seats, random),
      upgrade: (state) => stored().parse(state),
      asks: (state) => asksOf({ kit, options, state }),
      apply: (state, move, random) =>
        applyMove({ kit, options, lexicon: lexicon(), state, random, events: [], atMs: move.atMs }, move),
      fallback: () => ({ type: "pass" }),
      shared: sharedOf,
      own: (state, seat) => ownOf({ kit, options, state }, seat),
      outcome: ({ step, players }) =>
        step.kind === "over"
          ? { winners: step.winners, scores: players.map(({ score }) => score) }
          : undefined,
      course: ({ entries, rounds, first, players }) => ({
        turns:
          rounds.length + entries.filter(({ kind }) => ["play", "exchange", "pass"].includes(kind)).length,
        order: players.map((_, place) => (first + place) % seats),
      }),
      enquire: (question, view) =>
        enquire({ kit, options, lexicon: lexicon(), ...view }, questionSchema.parse(question)),
      sideOf: (seat) => seat,
      botDelay: (level, { step }) =>
        options.mode === "speed" && step.kind === "round" ? SPEED_DELAYS[level] : 1,
      bot: (level, view, random) => chooseAction(level, kit, lexicon(), view, random),
    };
  },
};
