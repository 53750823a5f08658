import { type MapSchema, schema, type SchemaType, t } from "@colyseus/schema";
import { RoomState } from "./room.ts";

export const MAX_TURN_SECONDS = 24 * 60 * 60;
export const MAX_BOX_BYTES = 128 * 1024;
/** In `rollback.to`. */
export const NO_ROLLBACK = -1;

export const AskState = schema(
  {
    /** What a `move` must name. */
    id: t.string().default(""),
    /** The seat may move, but the game does not wait for it. */
    optional: t.boolean().default(false),
    /** In table time, or 0 if it has no deadline. */
    dueAtMs: t.float64().default(0),
  },
  "Ask",
);
export type AskState = SchemaType<typeof AskState>;

/** A seat's `Own`, which only its holder receives: see `readProjection`. Arrays behind a view desynchronise. */
export const SecretState = schema({ own: t.map("string").view() }, "Secret");
export type SecretState = SchemaType<typeof SecretState>;

export const RollbackState = schema(
  {
    to: t.int32().default(NO_ROLLBACK),
    by: t.string().default(""),
    /** The names of those who have yet to agree, by user id. */
    waitingFor: t.map("string"),
    /** Who said no to the last request, until the game moves on. */
    refusedBy: t.string().default(""),
  },
  "Rollback",
);

export const TableState = RoomState.extend(
  {
    /** How many moves are stored. The deal is move 0. */
    moves: t.uint32().default(0),
    /** The game's `Box` as JSON: what everyone sees from the set-up on, and no move changes. */
    box: t.string().default("{}"),
    /** The title of the table's design, if it has one. The request `design` gives the rest. */
    designTitle: t.string().default(""),
    /** Whether `sit` and `addBot` may name the next seat number, which adds that seat. */
    spareChair: t.boolean().default(false),
    /** The game's `Shared`: see `readProjection`. */
    shared: t.map("string"),
    /** Both by seat number. */
    asks: t.map(AskState),
    secrets: t.map(SecretState),
    /** Table time when this was sent, while some ask has a deadline. It runs on while `ticking`. */
    timeMs: t.float64().default(0),
    ticking: t.boolean().default(false),
    paused: t.boolean().default(false),
    /** The game's `Outcome` as JSON, once it has one. */
    outcome: t.string().default(""),
    rollback: RollbackState,
    /** Whether this game refuses every rollback. */
    movesAreFinal: t.boolean().default(false),
    rematchId: t.string().default(""),
  },
  "Table",
);
export type TableState = SchemaType<typeof TableState>;

/** What to call each seat. A free one goes by its number, and namesakes, such as bots, have theirs added. */
export function seatNames(seats: readonly { name: string }[]): string[] {
  return seats.map(({ name }, seat) => {
    const unique = seats.every((other, number) => number === seat || other.name !== name);
    return name && unique ? name : `${name || "Seat"} ${seat + 1}`;
  });
}

/** A sentence of the log. Names stay apart from the words, as they were when it happened. */
export interface LogLine {
  parts: (string | { seat: number; name: string })[];
  /** The seats whose secret it is. */
  only?: number[];
}

export interface LogEntry {
  move: number;
  lines: LogLine[];
}

/** The game after a move, as the user who asks was allowed to see it then. */
export interface Position {
  move: number;
  shared: object;
  own: { seat: number; own: object }[];
}

export interface TableMessages {
  moved: LogEntry;
}

/**
 * Rebuilds a `Shared` or an `Own`. Each entry is the JSON of one part, under a path such as `players.2.points`, in
 * which a number is a place in an array. No entry lies inside another.
 */
export function readProjection(entries: MapSchema<string>): object {
  const whole: Record<string, unknown> = {};
  for (const [path, json] of entries) {
    const [field = "", ...steps] = path.split(".");
    let [parent, key] = [whole, field];
    for (const step of steps) {
      parent = (parent[key] ??= /^\d/.test(step) ? [] : {}) as Record<string, unknown>;
      key = step;
    }
    parent[key] = JSON.parse(json);
  }
  return whole;
}

/** The `Own` of each seat that this client holds. */
export function readSecrets({ secrets }: TableState): Position["own"] {
  return [...secrets].flatMap(([seat, { own }]) =>
    own?.size ? { seat: Number(seat), own: readProjection(own) } : [],
  );
}
