import { MAX_SHIPS, seatOf, SEATS_PER_SHIP } from "@wardroom/physics";
import { signIn } from "../support/api.ts";
import { saveDesign } from "../support/designs.ts";
import { ARENAS, SHIPS } from "../support/duel.ts";

export const SEATS = MAX_SHIPS * SEATS_PER_SHIP;

/** The options of a match that cannot end. Rooms take the arenas in turn. */
function endless(index) {
  return { hull: 60_000, closeAfterSeconds: 3600, seed: index, arena: ARENAS[index % ARENAS.length].key };
}

export async function startBotRoom(url, index) {
  const host = await signIn(url, `Watcher ${index}`);
  const room = await host.join(
    await host.create({ seats: SEATS, options: { ...endless(index), level: "hard" } }),
  );
  await room.request("start");
  return room;
}

export async function addSpectators(url, id, count) {
  for (let index = 0; index < count; index++) {
    const room = await (await signIn(url, `Spectator ${index}`)).join(id);
    room.serializer.patch = () => undefined;
  }
}

/** With an SDK client in every seat. Ships take the models in turn. */
export async function startFullRoom(url, index, { via, design } = {}) {
  const guests = await Promise.all(
    Array.from({ length: SEATS }, (_, seat) => signIn(url, `Crew ${index}.${seat}`)),
  );
  const draft = { title: "Benchmark", about: "", files: [{ path: "main.skit", text: design }] };
  const designs = design ? [(await saveDesign(guests[0], draft)).id] : [];
  const id = await guests[0].create({ seats: SEATS, options: { ...endless(index), designs } });
  const rooms = await Promise.all(guests.map((guest) => guest.join(id, via)));
  await Promise.all(rooms.map((room, seat) => room.request("sit", { seat })));
  await Promise.all(
    Array.from({ length: MAX_SHIPS }, (_, ship) =>
      rooms[seatOf(ship, "pilot")].request("pickShip", {
        ship,
        model: SHIPS[(index + ship) % SHIPS.length].key,
      }),
    ),
  );
  const started = rooms.map(
    (room) => new Promise((resolve) => room.onStateChange(({ round }) => round && resolve())),
  );
  await rooms[0].request("start");
  await Promise.all(started);
  return rooms;
}
