import { z } from "zod";

const seatRecord = z.object({
  holder: z.enum(["nobody", "person", "bot"]),
  userId: z.string(),
  name: z.string(),
  label: z.string(),
  level: z.string(),
  covered: z.boolean(),
});
export type SeatRecord = z.output<typeof seatRecord>;

export const EMPTY_SEAT: Readonly<SeatRecord> = {
  holder: "nobody",
  userId: "",
  name: "",
  label: "",
  level: "",
  covered: false,
};

const doorRecord = z.object({
  hidden: z.boolean(),
  locked: z.boolean(),
  passwordHash: z.string().nullable(),
  /** User ids: those whom the lock and the password let by, and those whom nothing does. */
  admitted: z.array(z.string()),
  removed: z.array(z.string()),
});
export type DoorRecord = z.output<typeof doorRecord>;

/** All that makes a room what it is, as plain data. Every room starts from one, and a table is stored as one. */
export const roomRecord = z.object({
  id: z.string(),
  game: z.string(),
  name: z.string(),
  createdAtMs: z.number(),
  host: z.object({ id: z.string(), name: z.string() }),
  phase: z.enum(["waiting", "playing", "over"]),
  options: z.record(z.string(), z.unknown()),
  seats: z.array(seatRecord),
  door: doorRecord,
});
export type RoomRecord = z.output<typeof roomRecord>;
