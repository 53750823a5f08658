import { mention } from "../mention.ts";
import type { Ask, GameEvent, Move, Refusal } from "../rules.ts";
import { challenge, letStand } from "./challenges.ts";
import { finish } from "./ending.ts";
import { answer, excuse } from "./rounds.ts";
import { activeSeats, announce, type Game, type Making, type Obstacle, playerAt } from "./state.ts";
import { exchange, giveTurn, hasChallenges, mayExchange, pass, play } from "./turns.ts";
import { type Hint, ROUND_MS, type WordsAction, type WordsOptions, type WordsOwn } from "./view.ts";

/** How long a round's results stay up for anyone who has not said that they are ready. */
const INTERVAL_MS = 8000;
const HINT_NAMES: Record<Hint, string> = { place: "place", word: "word", wordAndPlace: "word and place" };

type Seen = Omit<Game, "lexicon">;

export function allowsLookUps(options: WordsOptions): boolean {
  return options.mode !== "speed" && !hasChallenges(options);
}

export function asksOf(game: Seen): Ask[] {
  const { step, rounds, entries } = game.state;
  switch (step.kind) {
    case "turn": {
      const { seat, challengeable } = step;
      const others =
        challengeable === null
          ? []
          : activeSeats(game).filter((each) => each !== seat && each !== challengeable);
      // A withdrawn play changes the board under a move that is on its way.
      const about = `entry ${entries.length}`;
      return [{ seat, about }, ...others.map((other): Ask => ({ seat: other, about, optional: true }))];
    }
    case "finalPlay":
      return step.waiting.map((seat) => ({ seat, about: "final play" }));
    case "round": {
      const deadline = game.options.mode === "speed" ? { withinMs: ROUND_MS } : {};
      return step.waiting.map((seat) => ({ seat, about: `round ${rounds.length}`, ...deadline }));
    }
    case "interval":
      return step.waiting.map((seat) => ({ seat, about: "interval", withinMs: INTERVAL_MS }));
    case "over":
      return [];
  }
}

export function legalOf(game: Seen, seat: number): WordsOwn["legal"] {
  const { step } = game.state;
  const ask = asksOf(game).find((each) => each.seat === seat);
  const pass = ask !== undefined && !ask.optional;
  const play = pass && (step.kind === "turn" || step.kind === "round");
  const open =
    step.kind === "finalPlay" || (step.kind === "turn" && ![null, seat].includes(step.challengeable));
  return {
    play,
    exchange: play && step.kind === "turn" && mayExchange(game),
    pass,
    challenge: ask !== undefined && open,
    hint: play && game.options.hints && allowsLookUps(game.options),
  };
}

function callHint(making: Making, seat: number, hint: Hint): Obstacle {
  const { hints } = playerAt(making, seat);
  if (hints.includes(hint)) return "You already have that hint for this turn.";
  hints.push(hint);
  announce(making, `${mention(seat)} takes a ${HINT_NAMES[hint]} hint.`);
}

function perform(making: Making, seat: number, action: WordsAction): Obstacle {
  const { step } = making.state;
  const legal = legalOf(making, seat);
  if (action.type === "challenge")
    return legal.challenge ? challenge(making, seat) : "There is no play to challenge.";
  if (!legal.pass) return "It is not your turn.";
  if (action.type === "pass")
    return (step.kind === "turn" ? pass : step.kind === "finalPlay" ? letStand : excuse)(making, seat);
  if (!legal.play)
    return step.kind === "interval"
      ? "The next round has not begun."
      : "Challenge the final play, or let it stand.";
  switch (action.type) {
    case "play":
      return step.kind === "round"
        ? answer(making, seat, action.tiles, step)
        : play(making, seat, action.tiles);
    case "exchange":
      return step.kind === "round"
        ? "Everyone plays the same rack here."
        : exchange(making, seat, action.tiles);
    case "hint":
      return legal.hint ? callHint(making, seat, action.hint) : "Hints are off in this game.";
  }
}

function resign(making: Making, seat: number): Obstacle {
  const { state } = making;
  const { step } = state;
  const player = playerAt(making, seat);
  if (player.resigned) return "You have already resigned.";
  player.resigned = true;
  announce(making, `${mention(seat)} resigns.`);
  if (step.kind === "round" || step.kind === "interval") excuse(making, seat);
  else if (activeSeats(making).length < 2) finish(making, "resignation");
  else if (step.kind === "finalPlay") letStand(making, seat);
  else if (step.kind === "turn") giveTurn(making, step.seat, step.challengeable);
}

export function applyMove(making: Making, move: Move<WordsAction>): GameEvent[] | Refusal {
  if (making.state.step.kind === "over") return { refused: "The game is over." };
  const refused = move.kind === "play" ? perform(making, move.seat, move.action) : resign(making, move.seat);
  return refused ? { refused } : making.events;
}
