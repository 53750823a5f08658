import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@wardroom/physics";
import { describe, expect, onTestFinished, test } from "vitest";
import { signIn } from "../support/api.ts";
import { refusalOf, seatsOf, until } from "../support/arena.ts";
import { mortalServer } from "../support/command.ts";
import {
  awaitedSeats,
  chooseMove,
  patiently,
  playMoves,
  rulesOf,
  sql,
  startedTable,
  storedTable,
  viewOf,
} from "../support/table.ts";
import { GAMES } from "../tables/games.ts";

const KILLS = 12;
const TABLES = 5;

/** Its log is ignored, because these tests cause the errors in it. */
async function faultyServer() {
  const server = await mortalServer({ stderr: "ignore" });
  onTestFinished(server.stop);
  return { ...server, guest: (name) => signIn(server.url, name) };
}

const storedMoves = (data, id) =>
  sql(data, "select record from move where tableId = ? and number > 0 order by number", id).map(
    ({ record }) => JSON.parse(record),
  );

describe.each(GAMES)("$name", ({ name, setups: [setup], stock }) => {
  const everySeat = [...Array(setup.seats).keys()];
  const request = { game: name, ...setup };

  test("a server killed at random moments keeps every acknowledged move exactly once", async () => {
    const { data, guest, kill, revive } = await faultyServer();
    const random = seededRandom(1);
    const games = [];
    let unanswered = 0;

    /** Plays as fast as it can until the server dies. A move whose fate is unknown is sent again first. */
    async function playOn(game) {
      const room = await game.user.join(game.id);
      expect(room.state.moves).toBeGreaterThanOrEqual(game.acknowledged.length);
      return async (moves = Infinity) => {
        for (let played = 0; played < moves && (game.pending ??= chooseMove(room)); played++) {
          try {
            await Promise.race([
              patiently(room, "move", game.pending),
              room.left.then(() => Promise.reject(new Error("Lost"))),
            ]);
          } catch (error) {
            if (error.reason) throw error;
            return unanswered++;
          }
          game.acknowledged.push(game.pending);
          game.pending = undefined;
        }
        game.over = room.state.phase === "over";
      };
    }

    for (let life = 0; life < KILLS; life++) {
      while (games.filter(({ over }) => !over).length < TABLES) {
        const { id, guests } = await startedTable(guest, [everySeat], request);
        games.push({ id, user: guests[0], acknowledged: [] });
      }
      const players = await Promise.all(games.filter(({ over }) => !over).map(playOn));
      // The sleep is the random moment, not a wait for anything.
      await Promise.all([...players.map((play) => play()), sleep(30 + 400 * random()).then(() => kill())]);
      await revive();
    }

    const rules = rulesOf(name, setup);
    for (const game of games) {
      await (
        await playOn(game)
      )(1);
      expect(storedMoves(data, game.id).map(({ ask, action }) => ({ ask, action }))).toEqual(
        game.acknowledged,
      );
      const { state, moves } = storedTable(data, game.id).progress;
      expect(stock(state)).toEqual(stock(rules.setup(random, 0)));
      const room = await game.user.join(game.id);
      expect(await room.request("history", { move: moves })).toEqual(viewOf(room));
    }
    expect(unanswered).toBeGreaterThan(KILLS);
    expect(games.flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(50);
  });

  test("a failed write is never acknowledged, changes nothing, and holds up no bot for good", async () => {
    const { data, guest } = await faultyServer();
    const { id, rooms } = await startedTable(guest, [everySeat], request);
    const [room] = rooms;
    await playMoves(rooms, 2);
    const [before, stored, move] = [viewOf(room), storedTable(data, id), chooseMove(room)];
    const [asked] = awaitedSeats(room);

    sql(data, "create trigger broken before insert on move begin select raise(abort, 'disk full'); end");
    expect(await refusalOf(room.request("move", move))).toBe("The server could not do that.");
    expect(await refusalOf(room.request("rollBack", { to: 0 }))).toBe("The server could not do that.");
    expect([viewOf(room), storedTable(data, id)]).toEqual([before, stored]);
    sql(data, "drop trigger broken");

    sql(data, "create trigger broken before update on gameTable begin select raise(abort, 'disk full'); end");
    expect(await refusalOf(room.request("stand", { seat: asked }))).toBe("The server could not do that.");
    expect([viewOf(room), seatsOf(room)]).toEqual([before, stored.seats.map((seat) => seat.name)]);
    sql(data, "drop trigger broken");
    await room.request("move", move);
    expect(room.state.moves).toBe(3);

    // The bot has tried and failed by the time that another table's bots have moved three times.
    const witness = (await startedTable(guest, [[]], request)).rooms[0];
    sql(
      data,
      `create trigger broken before insert on move when new.tableId = '${id}' begin select raise(abort, 'no'); end`,
    );
    const [seat] = awaitedSeats(room);
    await room.request("stand", { seat });
    await room.request("addBot", { seat });
    const { moves } = witness.state;
    await until(() => witness.state.moves > moves + 2);
    expect(room.state.moves).toBe(3);
    sql(data, "drop trigger broken");
    await until(() => room.state.moves > 3);
  });

  test("a corrupt table is refused with the reason, left as it is, and harms no other", async () => {
    const { data, guest, kill, revive } = await faultyServer();
    const damages = [
      "record = '{\"id\":'",
      "record = 'null'",
      "record = json_set(record, '$.progress.state', json('{\"version\": 99}'))",
      "record = json_set(record, '$.seats', json('[]'))",
      "record = '', listing = '{\"room\": 1}'",
      "game = 'unheard-of'",
    ];
    const sound = await startedTable(guest, [everySeat], request);
    const spoilt = await Promise.all(damages.map(() => startedTable(guest, [everySeat], request)));
    await kill();
    damages.forEach((damage, index) =>
      sql(data, `update gameTable set ${damage} where id = ?`, spoilt[index].id),
    );
    const rowsOf = () => spoilt.map(({ id }) => sql(data, "select * from gameTable where id = ?", id));
    const before = rowsOf();
    await revive();

    for (const { id, guests } of spoilt) {
      expect(await guests[0].call("POST", `/api/rooms/${id}/join`)).toMatchObject({
        status: 422,
        body: { error: "damaged" },
      });
    }
    expect(rowsOf()).toEqual(before);
    const [user] = sound.guests;
    expect((await user.call("GET", "/api/rooms")).body.map(({ id }) => id)).toContain(sound.id);
    const room = await user.join(sound.id);
    await playMoves([room], 1);
    expect(room.state.moves).toBe(1);
  });

  test.each(["SIGKILL", "SIGTERM"])(
    "time is not charged while the server is down after %s",
    async (signal) => {
      const { guest, kill, revive } = await faultyServer();
      const clocked = { ...request, options: { ...setup.options, turnSeconds: 600 } };
      const { id, guests } = await startedTable(guest, [everySeat], clocked);
      const startedAtMs = Date.now();
      await kill(signal);
      const upMs = Date.now() - startedAtMs;
      await sleep(3000);
      await revive();
      const { state } = await guests[0].join(id);
      expect(state.timeMs).toBeLessThan(upMs + 1500);
      expect([...state.asks.values()][0].dueAtMs).toBe(600_000);
    },
  );
});
