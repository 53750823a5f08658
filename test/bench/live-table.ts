import { BOARD_GAMES } from "@wardroom/games";
import { BLANK } from "@wardroom/games/words";
import { seededRandom } from "@wardroom/physics";
import { readProjection, readSecrets, TableState } from "@wardroom/rooms/protocol";
import { signIn } from "../support/api.ts";
import { awaitedSeats, rulesOf } from "../support/table.ts";

export const SEATS_AT_A_TABLE = 4;

function joinAll(guests, id) {
  return Promise.all(guests.map((guest) => guest.join(id, undefined, {}, TableState)));
}

export function signInParty(url, index) {
  const seats = Array.from({ length: SEATS_AT_A_TABLE }, (_, seat) => `Player ${index}.${seat}`);
  return Promise.all(seats.map((name) => signIn(url, name)));
}

/** A standard game with an SDK client in every seat, each choosing at random from what it was sent. */
export class LiveTable {
  /** Tables take the games in turn. */
  static async open(guests, index, game = BOARD_GAMES[index % BOARD_GAMES.length].name) {
    const id = await guests[0].create({ game, seats: SEATS_AT_A_TABLE });
    const rooms = await joinAll(guests, id);
    await Promise.all(rooms.map((room, seat) => room.request("sit", { seat })));
    await rooms[0].request("start");
    return new LiveTable(guests, rooms, seededRandom(index));
  }

  constructor(guests, rooms, random) {
    const [{ name, state }] = rooms;
    Object.assign(this, { guests, rooms, random, newest: rooms[0] });
    this.rules = rulesOf(name, { seats: state.seats.size, options: JSON.parse(state.options) });
  }

  get isOver() {
    return this.newest.state.phase !== "playing";
  }

  async rejoin() {
    this.rooms = await joinAll(this.guests, this.newest.roomId);
    [this.newest] = this.rooms;
  }

  /** Makes the next move, and gives the milliseconds until it was acknowledged. */
  async move() {
    const [seat] = awaitedSeats(this.newest);
    const room = this.rooms[seat];
    while (room.state.moves < this.newest.state.moves || room.state.phase === "waiting")
      await new Promise((resolve) => room.onStateChange.once(resolve));
    const action = this.choose(room);
    const sentAtMs = performance.now();
    await room.request("move", { ask: room.state.asks.get(String(seat)).id, action });
    this.newest = room;
    // The log's lines are of no use here, and would pile up.
    for (const { heard } of this.rooms) heard.moved.length = 0;
    return performance.now() - sentAtMs;
  }

  /** Choosing must be cheap, or this process would be what is measured. So Words plays from five letters, at best. */
  choose({ name, state }) {
    const [{ seat, own }] = readSecrets(state);
    let shared;
    const view = {
      seat,
      own: name === "words" ? { ...own, rack: own.rack.replaceAll(BLANK, "").slice(0, 5) } : own,
      get shared() {
        return (shared ??= readProjection(state.shared));
      },
    };
    return this.rules.bot(name === "words" ? "normal" : "random", view, this.random);
  }

  async play(moves) {
    for (let move = 0; move < moves && !this.isOver; move++) await this.move();
  }
}

/** Runs `task` for each number below `count`, a few at a time. */
export async function forEachOf(count, task, atOnce = 12) {
  const results = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await task(index);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return results;
}
