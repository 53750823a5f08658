import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { call } from "../support/api.ts";
import { chooseMove } from "../support/table.ts";
import { query } from "./postgres.ts";

/** A client's own habits, not waits for anything: its pace, and how long it gives a silent server. */
const PACE_MS = 300;
const PATIENCE_MS = 4000;

function orSilence(work) {
  return Promise.race([
    work,
    sleep(PATIENCE_MS, 0, { ref: false }).then(() => Promise.reject(new Error("Silence"))),
  ]);
}

/** Joins through `url`. `room.at` is the address of the process that holds it. */
export async function enter(url, token, path) {
  const { status, body } = await call(url, "POST", `/api${path}/join`, { token });
  if (status !== 200) throw Object.assign(new Error(body.message), { status });
  const room = await new Client(url).consumeSeatReservation(body);
  room.reconnection.enabled = false;
  room.heard = [];
  room.onMessage("*", (type, message) => room.heard.push({ type, message }));
  room.left = new Promise((resolve) => room.onLeave(resolve));
  if (path !== "/lobby") await new Promise((resolve) => room.onStateChange.once(resolve));
  return Object.assign(room, { at: body.publicAddress });
}

/**
 * Someone who plays every seat of one game after another, whatever happens, until `stop`. After a drop or a silence
 * they join again through `doorway()`, and send the same move again.
 */
export function steadyPlayer({ token }, request, doorway, { paceMs = PACE_MS } = {}) {
  const player = { games: [], moves: 0, refusals: new Set(), room: undefined, stopping: false };

  async function step() {
    let game = player.games.at(-1);
    if (!game || game.over) {
      const { status, body } = await orSilence(
        call(doorway(), "POST", "/api/rooms", { token, body: request }),
      );
      if (status !== 200) throw Object.assign(new Error(body.message), { status });
      player.games.push((game = { id: body.id, acknowledged: [] }));
    }
    const room = (player.room ??= await orSilence(enter(doorway(), token, `/rooms/${game.id}`)));
    const ask = (...message) =>
      orSilence(
        Promise.race([room.request(...message), room.left.then(() => Promise.reject(new Error("Lost")))]),
      );
    if (room.state.phase === "waiting") {
      for (let seat = 0; seat < room.state.seats.size; seat++) await ask("sit", { seat });
      await ask("start");
    } else if ((game.pending ??= chooseMove(room))) {
      await ask("move", game.pending);
      game.acknowledged.push(game.pending);
      game.pending = undefined;
      player.moves++;
      player.movedAt = room.at;
    } else if (room.state.phase === "over") {
      game.over = true;
      hangUp();
    }
  }

  function hangUp() {
    player.room?.connection.close();
    player.room = undefined;
  }

  async function play() {
    while (!player.stopping || player.games.at(-1).pending) {
      await step().catch((error) => {
        if (error.reason || error.status) player.refusals.add(error.reason ?? error.message);
        else hangUp();
      });
      await sleep(paceMs);
    }
    hangUp();
  }

  const playing = play();
  return Object.assign(player, { stop: () => ((player.stopping = true), playing) });
}

export async function storedMoves(databaseUrl, id) {
  const rows = await query(
    databaseUrl,
    'select record from move where "tableId" = $1 and number > 0 order by number',
    id,
  );
  return rows.map(({ record }) => JSON.parse(record)).map(({ ask, action }) => ({ ask, action }));
}
