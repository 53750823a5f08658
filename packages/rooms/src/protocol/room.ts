import { schema, type SchemaType, t } from "@colyseus/schema";

export const MAX_NAME_LENGTH = 24;
export const MAX_ROOM_NAME_LENGTH = 40;
export const MAX_ROOM_PASSWORD_LENGTH = 100;
export const MAX_CHAT_LENGTH = 300;
export const CHAT_LINES_KEPT = 50;

/** Why the server closed a socket for good. Colyseus uses the codes below 4100. */
export const CLOSED = {
  roomDeleted: 4100,
  signedOut: 4101,
  tooManyTabs: 4102,
  roomFailed: 4103,
  removed: 4104,
  putAway: 4105,
  banned: 4106,
  byAdmin: 4107,
  tooManyRooms: 4108,
} as const;

/** Closes a socket that should join again at once. */
export const JOIN_AGAIN = 4200;

export type Phase = "waiting" | "playing" | "over";
export type Holder = "nobody" | "person" | "bot";

export interface User {
  id: string;
  name: string;
}

export const SeatState = schema(
  {
    holder: t.string<Holder>().default("nobody"),
    userId: t.string().default(""),
    name: t.string().default(""),
    /** Who plays it, where several people share the user's device. */
    label: t.string().default(""),
    /** A bot's level. */
    level: t.string().default(""),
    /** The person has no connection. The seat is still theirs. */
    away: t.boolean().default(false),
    /** They have been away for longer than the grace period. */
    gone: t.boolean().default(false),
    /** At a table, a bot plays for them until they are back. */
    covered: t.boolean().default(false),
  },
  "Seat",
);
export type SeatState = SchemaType<typeof SeatState>;

export const PersonState = schema(
  {
    name: t.string().default(""),
    /** The session id of their newest connection: the only one that steers. */
    connection: t.string().default(""),
  },
  "Person",
);
export type PersonState = SchemaType<typeof PersonState>;

export const RoomState = schema(
  {
    name: t.string().default(""),
    hostId: t.string().default(""),
    phase: t.string<Phase>().default("waiting"),
    /** The game's options, as JSON. */
    options: t.string().default("{}"),
    hidden: t.boolean().default(false),
    locked: t.boolean().default(false),
    /** Whether it has one. */
    password: t.boolean().default(false),
    /** By seat number. */
    seats: t.map(SeatState),
    /** Everyone who is connected, by user id. */
    people: t.map(PersonState),
  },
  "Room",
);
export type RoomState = SchemaType<typeof RoomState>;

/** A room as the lobby and `GET /api/rooms` list it. */
export interface RoomSummary {
  id: string;
  game: string;
  name: string;
  host: User;
  phase: Phase;
  seats: { holder: Holder; userId: string; name: string }[];
  spectators: number;
  createdAtMs: number;
  hidden: boolean;
  locked: boolean;
  password: boolean;
  /** A table that nobody has open. Joining wakes it. */
  asleep: boolean;
  saved: boolean;
  /** Not once other people have played at a table: the game is theirs too. */
  deletable: boolean;
  /** The seats whose turn it is. */
  asked: number[];
}

export type Channel = "room" | "crew";

export interface ChatLine {
  id: number;
  from: User;
  to: Channel;
  text: string;
}

/** What a room sends besides its state. */
export interface RoomMessages {
  chat: ChatLine;
  chatHistory: ChatLine[];
  /** The host has taken everyone on to this room. */
  movedOn: { id: string };
}
