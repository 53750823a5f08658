import { shipOf, stationOf } from "@wardroom/physics";
import { MatchLink } from "../../apps/client/src/arena/net/match-link.ts";
import { signIn } from "../support/api.ts";
import { serve } from "../support/command.ts";
import { openRelay } from "../support/relay.ts";
import { SEATS } from "./busy-room.ts";
import { DuelGunner, DuelPilot } from "./duellists.ts";
import { percentile, rounded } from "./figures.ts";

const ROOMS = 3;
const FRAME_MS = 1000 / 60;
/** Shots begin once the ships have closed and are at speed. */
const FIRST_SHOT_AT_MS = 7000;
/** Long enough for the last bolt to end and its verdict to arrive. */
const SETTLE_MS = 2500;
const GIVE_UP_MS = 15 * 60_000;

/** Twelve players, each with the page's own netcode, and every socket through the relay. */
async function openRoom(url, relayUrl, seed) {
  const guests = await Promise.all(
    Array.from({ length: SEATS }, (_, seat) => signIn(url, `Crew ${seed}.${seat}`)),
  );
  const id = await guests[0].create({
    seats: SEATS,
    options: { hull: 60_000, closeAfterSeconds: 3600, seed },
  });
  const rooms = await Promise.all(guests.map((guest) => guest.join(id, relayUrl)));
  await Promise.all(rooms.map((room, seat) => room.request("sit", { seat })));
  const started = rooms.map(
    (room) => new Promise((resolve) => room.onStateChange(({ round }) => round && resolve())),
  );
  await rooms[0].request("start");
  await Promise.all(started);
  return rooms.map((room, seat) => {
    const link = new MatchLink(room);
    return stationOf(seat) === "pilot"
      ? new DuelPilot(link, shipOf(seat))
      : new DuelGunner(link, seed * SEATS + seat);
  });
}

function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export async function benchNetcode({ shots: wanted }) {
  const server = await serve();
  const relay = await openRelay(server.url, { roundTripMs: 150, jitterMs: 15 });
  const rooms = await Promise.all(
    Array.from({ length: ROOMS }, (_, seed) => openRoom(server.url, relay.url, seed)),
  );
  const players = rooms.flat();
  const gunners = players.filter((player) => player instanceof DuelGunner);
  const pilots = players.filter((player) => player instanceof DuelPilot);

  const startedAtMs = performance.now();
  let endAtMs = Infinity;
  for (let frame = 1; performance.now() < endAtMs; frame++) {
    await new Promise((resolve) => setTimeout(resolve, startedAtMs + frame * FRAME_MS - performance.now()));
    const enough = gunners.reduce((sum, gunner) => sum + gunner.shots.size, 0) >= wanted;
    if (enough) endAtMs = Math.min(endAtMs, performance.now() + SETTLE_MS);
    if (frame * FRAME_MS > GIVE_UP_MS) throw new Error("The gunners did not get their shots off.");
    for (const player of players) {
      player.measuring = !enough && player.link.clock.shownMs > FIRST_SHOT_AT_MS;
      player.link.frame(performance.now(), player);
    }
  }
  relay.close();
  await server.stop();

  const shots = gunners.flatMap((gunner) => [...gunner.shots.values()]);
  const agreement = (some) =>
    rounded(mean(some.map(({ onScreen, onServer }) => Number(onScreen === onServer))), 4);
  const corrections = pilots.flatMap((pilot) => pilot.correctionsWithoutContact());
  return {
    shots: shots.length,
    hitAgreement: agreement(shots),
    correctionMetresP99: rounded(percentile(corrections, 0.99), 4),
    laserAgreement: agreement(shots.filter(({ kind }) => kind === "beam")),
    boltAgreement: agreement(shots.filter(({ kind }) => kind === "bolt")),
    hitShare: rounded(mean(shots.map(({ onScreen }) => Number(onScreen !== undefined))), 3),
    corrections: corrections.length,
    correctionMetresMax: rounded(Math.max(...corrections), 3),
    meanSpeedMps: rounded(mean(pilots.flatMap((pilot) => pilot.speeds))),
    meanRangeMetres: rounded(mean(shots.map(({ rangeM }) => rangeM))),
  };
}
