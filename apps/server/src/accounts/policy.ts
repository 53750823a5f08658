/** A member is anyone with a password: a player or an admin. */
export type Role = "guest" | "player" | "admin";

export const ROOM_CREATORS = ["everyone", "members", "admins"] as const;
export type RoomCreators = (typeof ROOM_CREATORS)[number];

/** Who may come in, and what they may do. */
export interface Policy {
  guests?: boolean;
  registration?: boolean;
  roomCreators?: RoomCreators;
}

const CREATING_ROLES: Record<RoomCreators, Role[]> = {
  everyone: ["guest", "player", "admin"],
  members: ["player", "admin"],
  admins: ["admin"],
};

export function withDefaults(policy: Policy): Required<Policy> {
  const { guests = true, registration = true, roomCreators = "everyone" } = policy;
  return { guests, registration, roomCreators };
}

export function mayCreateRooms(role: Role, creators: RoomCreators): boolean {
  return CREATING_ROLES[creators].includes(role);
}
