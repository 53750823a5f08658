import { Client } from "@colyseus/sdk";
import { lexiconOf, listPlays } from "@wardroom/games/words";
import { markedGraph } from "../../apps/server/src/word-lists/marked-graph.ts";
import { call } from "../support/api.ts";
import { awaitedSeats, chooseMove, viewOf } from "../support/table.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** Tiny, and yet any rack has a play. The stored games were played with it, so it never changes. */
export const WORDS = [...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)), "CAT"].sort();

export function playsOf({ kit, board, rack }) {
  return listPlays(kit, lexiconOf(markedGraph(WORDS)), board, rack);
}

export async function enter(url, token, id) {
  const { status, body } = await call(url, "POST", `/api/rooms/${id}/join`, { token, body: {} });
  if (status !== 200) throw new Error(body.message);
  const room = await new Client(url).consumeSeatReservation(body);
  room.reconnection.enabled = false;
  room.onMessage("*", () => undefined);
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return room;
}

/** Not `until`, which works only inside Vitest. */
export async function allSee(rooms, condition) {
  for (const room of rooms) {
    while (!condition(room.state)) await new Promise((resolve) => room.onStateChange.once(resolve));
  }
}

/** Lays a staircase from the centre, since any other shape soon leaves no room for a word of two letters. */
function wordsMove(room) {
  const { shared, own } = viewOf(room);
  const [{ seat, own: hand }] = own;
  const width = shared.board.length;
  const laid = shared.board.join("").replaceAll(".", "").length;
  const tiles = (laid === 0 ? [0, 1] : [laid]).map((step, index) => ({
    square: (width * width - 1) / 2 + Math.floor(step / 2) * width + Math.ceil(step / 2),
    letter: hand.rack[index].replace("?", "a"),
  }));
  return { ask: room.state.asks.get(String(seat)).id, action: { type: "play", tiles } };
}

/** `rooms` has one connection for each seat. */
export async function play(rooms, moves) {
  for (let played = 0; played < moves; played++) {
    const room = rooms[awaitedSeats(rooms[0])[0]];
    await room.request("move", room.name === "words" ? wordsMove(room) : chooseMove(room));
    await allSee(rooms, ({ moves }) => moves === room.state.moves);
  }
}
