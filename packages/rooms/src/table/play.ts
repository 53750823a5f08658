import { type GameEvent, type Move, partsOf, type Random, type Rules } from "@wardroom/games";
import { klona } from "klona/json";
import { type LogLine, seatNames } from "../protocol/table.ts";
import type { SeatRecord } from "../record.ts";
import { Refusal } from "../refusal.ts";
import { openAsks } from "./asks.ts";
import type { Incident } from "./contest.ts";
import { changeBetween } from "./history.ts";
import type { OpenAsk, Progress, StoredMove } from "./store.ts";

/** What a move would make of the game. Nothing has changed until it is stored. */
export interface Step {
  state: object;
  events: (GameEvent | string)[];
  action: unknown;
  /** The table time that the rules were told, from which the asks that it opens count too. */
  atMs?: number;
  /** The ask that it answers, and the user who sent it. */
  ask?: OpenAsk;
  userId?: string;
  incident?: Incident;
  /** Voids every open ask, as a rollback must. */
  renewsAsks?: true;
}

/**
 * Gives `after` the very parts of `before` that it has not changed. Most of the copy then dies young, which keeps the
 * collector's pauses short, and every later comparison skips those parts at a glance.
 */
function sharing<Value>(before: unknown, after: Value): Value {
  if (typeof before !== "object" || typeof after !== "object" || !before || !after) return after;
  if (Array.isArray(before) !== Array.isArray(after)) return after;
  const [old, fresh] = [before as Record<string, unknown>, after as Record<string, unknown>];
  const keys = Object.keys(fresh);
  let isSame = keys.length === Object.keys(old).length;
  for (const key of keys) {
    const part = sharing(old[key], fresh[key]);
    if (part !== fresh[key]) fresh[key] = part;
    isSame &&= part === old[key];
  }
  return isSame ? (before as Value) : after;
}

/** Applies a move to a copy. */
export function tryMove(rules: Rules, state: object, move: Move<unknown>, random: Random): Step {
  const draft = klona(state);
  const events = rules.apply(draft, move, random);
  if ("refused" in events) throw new Refusal("invalid", events.refused);
  const action = move.kind === "play" ? move.action : { resign: move.seat };
  return { state: sharing(state, draft), events, action, atMs: move.atMs };
}

/** A plain string is the room's own sentence. It may hold a user's name, so nothing in it is replaced. */
function lineOf(event: GameEvent | string, seats: readonly SeatRecord[]): LogLine {
  if (typeof event === "string") return { parts: [event] };
  const parts = partsOf(event.text).map((part) => {
    if (typeof part === "string") return part;
    const name = seatNames(seats)[part] ?? "";
    return { seat: part, name: seats[part]?.covered ? `Bot (for ${name})` : name };
  });
  return event.seenBy === "everyone" ? { parts } : { parts, only: event.seenBy };
}

export interface Circumstances {
  rules: Rules;
  before: Progress | null;
  seats: readonly SeatRecord[];
  timeMs: number;
}

/** The rows that a step adds. One seat's answer leaves the others' asks standing. */
export function recordStep(
  step: Step,
  { rules, before, seats, timeMs }: Circumstances,
): { progress: Progress; move: StoredMove } {
  const number = before ? before.moves + 1 : 0;
  const standing = step.renewsAsks ? [] : (before?.asks.filter(({ id }) => id !== step.ask?.id) ?? []);
  const asks = openAsks(rules.asks(step.state), standing, number, timeMs);
  return {
    progress: { moves: number, state: { ...step.state }, asks },
    move: {
      number,
      ask: step.ask?.id ?? null,
      userId: step.userId ?? null,
      action: step.action,
      holders: seats.map(({ userId }) => userId),
      lines: step.events.map((event) => lineOf(event, seats)),
      change: changeBetween(before?.state, step.state, number),
    },
  };
}
