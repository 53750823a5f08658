import { matchMaker } from "@colyseus/core";
import { seededRandom } from "@wardroom/physics";
import { describe, expect, test } from "vitest";
import { until } from "../support/arena.ts";
import { framesOf, keepFrames } from "../support/frames.ts";
import { randomGame } from "../support/random-game.ts";
import { testServer } from "../support/server.ts";
import { playMoves, rulesOf, storedTable } from "../support/table.ts";
import { holdTableTime } from "../support/table-time.ts";
import { GAMES } from "./games.ts";

let tableRandom = Math.random;
const { guest, data } = await testServer({ random: () => tableRandom() });

keepFrames();

describe.each(GAMES)("$name", ({ name, setups, modes = setups.slice(0, 2), disguise }) => {
  const [setup] = setups;
  const rules = rulesOf(name, setup);

  /**
   * A move from the middle of a game, and the position before it. The cards that the mover and the seat before
   * theirs cannot see are dealt again in two ways, which differ for the seat opposite.
   */
  function twinPositions() {
    const game = Array.from(randomGame(rules, 1), (each) => structuredClone(each));
    // A deadline would put the time into the frames.
    const untimed = (state) => rules.asks(state).every(({ withinMs }) => !withinMs);
    // The end of a game may show what was hidden.
    function goesOn({ state, mover: seat, action }) {
      const after = structuredClone(state);
      rules.apply(after, { kind: "play", seat, action, atMs: 0 }, seededRandom(1));
      return untimed(state) && untimed(after) && !rules.outcome(after);
    }
    for (let move = game.length >> 1; move < game.length - 2; move++) {
      const { state, seat: mover, action } = game[move];
      const [opponent, hidden] = [(mover + 3) % 4, (mover + 2) % 4];
      const twins = [1, 2].map((secret) => {
        const twin = structuredClone(state);
        disguise(twin, [mover, opponent], seededRandom(secret));
        return { state: twin, mover, opponent, hidden, action };
      });
      const [one, other] = twins.map((twin) => JSON.stringify(rules.own(twin.state, hidden)));
      if (one !== other && twins.every(goesOn)) return twins;
    }
    throw new Error("The game has no such position");
  }

  /**
   * Four players start a game. Then the position is put into the table's memory and storage. Returns the frames that each connection received through the rest of the evening.
   */
  async function evening(users, { state, mover, opponent, hidden, action }) {
    tableRandom = seededRandom(3);
    const choices = seededRandom(4);
    const id = await users[0].create({ game: name, ...setup });
    const table = matchMaker.getLocalRoomById(id);
    // The room's idle timer would split a patch in two at some moment of its own.
    table.patchRate = null;
    const connections = [];
    const rooms = [];
    /** Each step ends with everyone in step, so that patches fall the same way in both evenings. */
    const settled = () =>
      Promise.all(rooms.filter((room) => room.connection.isOpen).map((room) => room.request("log")));
    async function enter(who) {
      connections.push({ who, room: (rooms[who] = await users[who].join(id)) });
      await settled();
    }
    async function ask(who, request, payload) {
      await rooms[who].request(request, payload).catch(({ reason }) => expect.fail(`${request}: ${reason}`));
      await settled();
    }

    for (const seat of [0, 1, 2, 3]) {
      await enter(seat);
      await ask(seat, "sit", { seat });
    }
    await ask(0, "start");
    await playMoves(rooms, 2, choices);
    await table.inTurn(() => table.commit({ state, events: [], action: null }));
    await settled();
    const disguisedAt = table.state.moves;

    await enter(4);
    await ask(mover, "move", { ask: rooms[mover].state.asks.get(String(mover)).id, action });

    void rooms[opponent].leave(false);
    await until(() => rooms[4].state.seats.get(String(opponent)).away);
    await enter(opponent);

    await enter(5);
    await ask(hidden, "stand", { seat: hidden });
    await ask(5, "sit", { seat: hidden });
    await ask(opponent, "history", { move: disguisedAt });
    await ask(4, "history", { move: disguisedAt + 1 });

    await ask(mover, "rollBack", { to: disguisedAt });
    for (const who of [0, 1, 2, 3, 5].filter((each) => each !== mover && each !== hidden)) {
      await ask(who, "consent", { agree: true });
    }
    expect(storedTable(data, id).progress).toMatchObject({ moves: disguisedAt + 2, state });

    // A bot takes the seat whose turn it is, and its question is noted.
    const question = new Promise(
      (resolve) =>
        (table.services = { ...table.services, think: (asked) => new Promise(() => resolve(asked)) }),
    );
    await ask(mover, "stand", { seat: mover });
    await ask(0, "addBot", { seat: mover, level: "hard" });
    const bot = JSON.stringify(await question);

    const all = connections.map(({ room }) => room);
    const sentTo = (who) =>
      connections.filter((each) => each.who === who).flatMap(({ room }) => framesOf(room, all));
    return {
      opponent: sentTo(opponent),
      spectator: sentTo(4),
      bot,
      leaver: sentTo(hidden),
      heir: sentTo(5),
    };
  }

  test("hidden cards change no byte sent to an opponent, a spectator or a bot", async () => {
    const users = await Promise.all([..."ABCDEF"].map((letter) => guest(letter)));
    const twins = twinPositions();
    const [one, other] = [await evening(users, twins[0]), await evening(users, twins[1])];
    expect(one.spectator.length).toBeGreaterThan(20);
    for (const who of ["opponent", "spectator", "bot"]) expect(other[who], who).toEqual(one[who]);
    // Those who may see the changed hand do: the comparison can tell.
    for (const who of ["leaver", "heir"]) expect(other[who], who).not.toEqual(one[who]);
  });

  test.each(modes)("every hand may change without a byte of it reaching a spectator: %j", async (mode) => {
    holdTableTime();
    const [host, watcher] = [await guest("Host"), await guest("Watcher")];
    const game = Array.from(randomGame(rulesOf(name, mode), 1), ({ state }) => structuredClone(state));

    async function watch(secret) {
      tableRandom = seededRandom(3);
      const state = structuredClone(game[game.length >> 1]);
      disguise(state, [], seededRandom(secret));
      const id = await host.create({ game: name, ...mode });
      const table = matchMaker.getLocalRoomById(id);
      table.patchRate = null;
      const rooms = [await host.join(id), await watcher.join(id)];
      for (let seat = 0; seat < mode.seats; seat++) await rooms[0].request("sit", { seat });
      await rooms[0].request("start");
      await table.inTurn(() => table.commit({ state, events: [], action: null }));
      await rooms[1].request("history", { move: 1 });
      return { state, frames: framesOf(rooms[1], rooms) };
    }

    const [one, other] = [await watch(1), await watch(2)];
    expect(other.state).not.toEqual(one.state);
    expect(other.frames).toEqual(one.frames);
  });
});
