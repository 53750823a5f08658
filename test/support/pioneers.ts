import { until } from "./arena.ts";
import { draftWith, saveDesign } from "./designs.ts";
import { awaitedSeats, chooseMove, patiently, startedTable, viewOf } from "./table.ts";

// In all of these, `rooms` has a client for each seat, in order.

export const sharedOf = (rooms) => viewOf(rooms[0]).shared;
export const ownOf = (room) => viewOf(room).own[0].own;

export function moveOf(rooms, seat, action) {
  return { ask: rooms[seat].state.asks.get(String(seat)).id, action };
}

export async function act(rooms, seat, action) {
  await patiently(rooms[seat], "move", moveOf(rooms, seat, action));
  await until(() => rooms.every(({ state }) => state.moves === rooms[seat].state.moves));
}

/** Only rolls and ends turns, and makes the choices that it must, until `wanted` gives something. */
export async function idleUntil(rooms, wanted) {
  for (;;) {
    const [seat] = awaitedSeats(rooms[0]);
    const own = ownOf(rooms[seat]);
    const found = wanted({ seat, own, shared: sharedOf(rooms) });
    if (found) return { seat, found };
    const type = ["roll", "end"].find((each) => own.legal[each]);
    await act(rooms, seat, type ? { type } : chooseMove(rooms[seat]).action);
  }
}

export async function tableWith(guest, draft, seats, options = {}) {
  const design = await saveDesign(await guest("Author"), draft);
  return startedTable(guest, seats, { game: "pioneers", options: { design: design.id, ...options } });
}

/** Each turn starts with two ore and two wool for everyone who lacks them, whatever the dice do. */
export const PLENTY = draftWith(`hooks: { turn-start: func(board, players) {
  for player := players {
    for resource := ["ore", "wool"] {
      board.bank.transfer_resources(player, resource, max(0, 2 - player.resources[resource]))
    }
  }
} }`);

/** A table of three at which one seat has offered an ore for a wool. */
export async function openOffer(guest) {
  const table = await tableWith(guest, PLENTY, [0, 1, 2], { discardLimit: 99 });
  const { seat } = await idleUntil(table.rooms, ({ own }) => own.legal.offer);
  await act(table.rooms, seat, { type: "offer", give: { ore: 1 }, get: { wool: 1 } });
  return { ...table, seat, others: [0, 1, 2].filter((each) => each !== seat) };
}
