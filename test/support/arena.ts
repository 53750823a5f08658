import { COUNTDOWN_MS, tickAt } from "@wardroom/physics";
import { ArenaInput, RENDER_DELAY_MS } from "@wardroom/rooms/protocol";
import { vi } from "vitest";
import { joinInTurn } from "./api.ts";

/** With two ships and this seed, nothing lies between them or on the line through them. */
export const OPEN_FIELD = 0;

export function until(condition) {
  return vi.waitUntil(condition, { timeout: 30_000, interval: 5 });
}

/** The sentence with which a room refuses a request. */
export function refusalOf(request) {
  return request.then(
    () => "(it was not refused)",
    (error) => error.reason,
  );
}

export function seatsOf(room) {
  return Array.from(room.state.seats.values(), ({ holder, name }) => (holder === "nobody" ? "" : name));
}

/** Resolves at the first patch that is this far into the fight. */
export function fightReaches(room, fightMs) {
  return until(() => room.state.phase !== "waiting" && room.clock.lastServerTime() > COUNTDOWN_MS + fightMs);
}

/**
 * A new arena with a guest in each of `seats`; the first is the host. Empty turrets stay empty, and a pilot who
 * sends nothing stays where they are.
 */
export async function crewedArena(guest, seats, { ships = 2, via, ...options } = {}) {
  const guests = await Promise.all(seats.map((seat) => guest(`Seat ${seat}`)));
  const id = await guests[0].create({
    seats: 3 * ships,
    options: { fillWithBots: false, seed: OPEN_FIELD, ...options },
  });
  const rooms = await joinInTurn(guests, id, {}, via);
  await Promise.all(rooms.map((room, index) => room.request("sit", { seat: seats[index] })));
  return { id, guests, rooms };
}

/** Sends `input` once for every tick that the patches report, as a simple script would, until the returned function is called. */
export function hold(room, input, copies = 1) {
  const handle = room.input({ type: ArenaInput, renderDelay: RENDER_DELAY_MS });
  let holding = true;
  let tick = tickAt(room.clock.lastServerTime());
  room.onStateChange(() => {
    const ticks = tickAt(room.clock.lastServerTime()) - tick;
    tick += ticks;
    if (!holding) return;
    Object.assign(handle.data, input);
    for (let copy = 0; copy < copies * ticks; copy++) handle.send();
  });
  return () => (holding = false);
}
