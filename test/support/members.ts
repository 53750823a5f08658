import { call, joinInTurn, signIn } from "./api.ts";
import { until } from "./arena.ts";
import { sql } from "./table.ts";

export const PASSWORD = "correct horse";

export async function register(guest) {
  const { status, body } = await guest.call("POST", "/api/members", { name: guest.name, password: PASSWORD });
  if (status !== 200) throw new Error(body.message);
  return guest;
}

/** Makes members of one server. Only the first pays for a password's hash: the others are given a copy. */
export function memberMaker(url, data) {
  let first;
  return async (name, role = "player") => {
    first ??= call(url, "POST", "/api/members", { body: { name: "First member", password: PASSWORD } });
    const { user } = (await first).body;
    const guest = await signIn(url, name);
    sql(data, "update user set role = ? where id = ?", role, guest.id);
    sql(
      data,
      `insert into account (id, userId, accountId, providerId, password, createdAt, updatedAt)
       select @id, @id, @id, providerId, password, createdAt, updatedAt from account where userId = @first`,
      { id: guest.id, first: user.id },
    );
    return guest;
  };
}

/** A started table with these users in its seats, in order. The first is the host. */
export async function gameOf(users, request = {}) {
  const id = await users[0].create({ game: "sequence", seats: users.length, ...request });
  const rooms = await joinInTurn(users, id, { password: request.password });
  for (const [seat, room] of rooms.entries()) await room.request("sit", { seat });
  await rooms[0].request("start");
  await until(() => rooms.every(({ state }) => state.phase !== "waiting"));
  return { id, rooms };
}

export function resign({ rooms }, seat) {
  return rooms[seat].request("resign", { seat });
}

/** Everyone leaves, and the table falls asleep. */
export async function putToSleep({ id, rooms }, user) {
  await Promise.all(rooms.map((room) => room.leave()));
  await until(async () => (await user.call("GET", "/api/rooms")).body.find((room) => room.id === id).asleep);
}
