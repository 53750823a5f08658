// Takes a free seat at a table of Sequence, and plays to the end once the host starts.
//
//   npm install @colyseus/sdk
//   node bot.js http://localhost:2567 ROOM_ID
import { setTimeout as pause } from "node:timers/promises";
import { Client } from "@colyseus/sdk";

const [url, roomId] = process.argv.slice(2);
if (!roomId) stop("Usage: node bot.js SERVER_URL ROOM_ID");

const { token, user } = await post("/api/guests", { name: "Example bot" }).catch(({ message }) =>
  stop(message),
);
/** A move that has not been answered. After a drop, nobody knows whether it was stored. */
let unanswered;

for (;;) {
  try {
    const room = await new Client(url).consumeSeatReservation(
      await post(`/api/rooms/${roomId}/join`, {}, token),
    );
    await play(room);
    console.log(`The game is over: ${room.state.outcome}`);
    process.exit();
  } catch (error) {
    console.error(`${error.message} Joining again.`);
    await pause(500);
  }
}

/** Resolves at the end of the game, and rejects if the connection is lost. */
async function play(room) {
  // Joining again also works after a restart of the server, which the SDK's own reconnection does not.
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  const dropped = new Promise((_, reject) =>
    room.onLeave((code) => {
      if (code >= 4100 && code < 4200) stop(`The server closed the connection for good, with code ${code}.`);
      reject(new Error("The connection was lost."));
    }),
  );
  const nextPatch = () => Promise.race([dropped, new Promise((resolve) => room.onStateChange.once(resolve))]);

  await nextPatch();
  if (room.name !== "sequence") stop("This bot only plays Sequence.");
  const seat = await takeSeat(room);
  while (room.state.phase !== "over") {
    const ask = room.state.asks.get(seat);
    if (ask) unanswered ??= { ask: ask.id, action: choose(read(room.state.secrets.get(seat).own)) };
    await (unanswered ? send(room) : nextPatch());
  }
}

/** A seat belongs to the user, so it is still there after a drop. */
async function takeSeat(room) {
  const seats = [...room.state.seats];
  const [held] = seats.find(([, { userId }]) => userId === user.id) ?? [];
  if (held) return held;
  const [free] = seats.find(([, { holder }]) => holder === "nobody") ?? stop("No seat is free.");
  await room.request("sit", { seat: Number(free) });
  return free;
}

/** `own` and `shared` are maps from a path, such as `plays.0`, to the JSON of that part. */
function read(entries) {
  const whole = {};
  for (const [path, json] of entries) {
    const keys = path.split(".");
    const last = keys.length - 1;
    const partAt = (parent, key, index) => (parent[key] ??= /^\d/.test(keys[index + 1]) ? [] : {});
    keys.slice(0, last).reduce(partAt, whole)[keys[last]] = JSON.parse(json);
  }
  return whole;
}

/** `own` lists the legal moves, so the bot needs no rules. */
function choose({ hand, plays }) {
  if (plays.length === 0) return { type: "discard", card: hand[0] };
  return { type: "play", card: plays[0].card, square: plays[0].squares[0] };
}

/** Sending a move twice is safe: it names its ask, and a stored one is only acknowledged again. */
async function send(room) {
  try {
    await room.request("move", unanswered);
  } catch (error) {
    if (!error.reason) throw error;
    // Refused, perhaps because the game is paused. Wait, and choose afresh.
    console.error(error.reason);
    await pause(500);
  }
  unanswered = undefined;
}

async function post(path, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (response.ok) return answer;
  if (response.status === 429 || response.status >= 500) throw new Error(answer.message);
  return stop(answer.message);
}

function stop(message) {
  console.error(message);
  process.exit(1);
}
