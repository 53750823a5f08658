import { type GameEvent, type Level, mention, type Rules } from "@wardroom/games";
import { LEVELS } from "@wardroom/physics";
import type { SeatState } from "../protocol/room.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import type { Deadline } from "./asks.ts";
import type { Duty } from "./duties.ts";
import type { Step } from "./play.ts";
import type { OpenAsk } from "./store.ts";
import type { Recipe } from "./thought.ts";

/** An open ask, and what the table lends so that it can be answered without a person. */
export interface Turn {
  ask: OpenAsk;
  seat: SeatState;
  game: { recipe: Recipe; rules: Rules; state: () => object };
  /** While the table's time runs. */
  deadline: Deadline | undefined;
  nowMs: number;
  /** Tries an action on a copy of the state. */
  play: (action: unknown) => Step;
  /** Waits for the table's queue, and commits the step unless the ask has been overtaken meanwhile. */
  answer: (step: () => Step | undefined) => Promise<void>;
  logError: (error: unknown) => void;
}

function isBots({ holder, covered }: SeatState): boolean {
  return holder === "bot" || covered;
}

function levelOf({ level }: SeatState): Level {
  return LEVELS.find((each) => each === level) ?? "normal";
}

function fallback({ ask, game, play }: Turn): Step {
  return play(game.rules.fallback(game.state(), ask));
}

function timeOut(turn: Turn): Step {
  const step = fallback(turn);
  if (turn.deadline?.by === "rules") return step;
  const late: GameEvent = { seenBy: "everyone", text: `${mention(turn.ask.seat)} ran out of time.` };
  return { ...step, events: [late, ...step.events] };
}

/** A bot that fails, is slow or is wrong plays the fallback. */
async function playBot(turn: Turn, think: Services["think"]): Promise<void> {
  const { recipe, rules } = turn.game;
  const [state, { seat }] = [turn.game.state(), turn.ask];
  const level = levelOf(turn.seat);
  const view = { seat, shared: rules.shared(state), own: rules.own(state, seat) };
  const [thought] = await Promise.allSettled([think({ ...recipe, level, view })]);
  function choose(): Step | undefined {
    try {
      if (thought.status === "rejected") throw thought.reason;
      return turn.play(thought.value);
    } catch (error) {
      // Another seat moved while it thought, so it thinks again.
      if (error instanceof Refusal && turn.game.state() !== state) return undefined;
      turn.logError(error);
      return fallback(turn);
    }
  }
  await turn.answer(() => {
    const step = isBots(turn.seat) ? choose() : undefined;
    return step && { ...step, incident: { kind: "bots" } };
  });
}

/** What the table must do about an ask if no person answers it. */
export function dutyFor(turn: Turn, { botPaceMs, think }: Services): Duty | undefined {
  const { ask, seat, game, deadline, nowMs, answer } = turn;
  if (ask.optional) return undefined;
  if (isBots(seat)) {
    const afterMs = botPaceMs * (game.rules.botDelay?.(levelOf(seat), game.state()) ?? 1);
    return { key: `bot ${ask.id}`, afterMs, act: () => playBot(turn, think) };
  }
  if (!deadline) return undefined;
  return {
    key: `clock ${ask.id}`,
    afterMs: deadline.dueAtMs - nowMs,
    act: () => answer(() => timeOut(turn)),
  };
}
