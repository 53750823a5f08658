import { setTimeout as sleep } from "node:timers/promises";
import { shipOf, stationOf } from "@wardroom/physics";
import { MatchLink } from "../../apps/client/src/arena/net/match-link.ts";
import { serve } from "../support/command.ts";
import { ARENAS, WEAPONS } from "../support/duel.ts";
import { openRelay } from "../support/relay.ts";
import { DuelGunner } from "./duel-gunner.ts";
import { DuelPilot } from "./duel-pilot.ts";
import { percentile, rounded } from "./figures.ts";
import { SEATS, startFullRoom } from "./full-room.ts";

const FRAME_MS = 1000 / 60;
/** Shots begin once the ships have closed and are at speed. */
const FIRST_SHOT_AT_MS = 7000;
/** Long enough for the last shot's verdict to arrive. */
const SETTLE_MS = 1000;
const GIVE_UP_MS = 15 * 60_000;

const SLOW = { roundTripMs: 150, jitterMs: 15 };
const STALLING = { ...SLOW, stallShare: 0.01, stallMs: 200 };

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const agreementOf = (shots) => rounded(mean(shots.map(({ agreed }) => Number(agreed))), 4);

/** A room in each arena, in which twelve players run the page's own netcode through the relay. */
async function openTrial(url, link, { firstRoom, ramming }) {
  const relay = await openRelay(url, link);
  const rooms = await Promise.all(
    ARENAS.map((_, index) => startFullRoom(url, firstRoom + index, { via: relay.url })),
  );
  const players = rooms.flat().map((room, index) => {
    const ship = shipOf(index % SEATS);
    return stationOf(index % SEATS) === "pilot"
      ? new DuelPilot(new MatchLink(room), ship, ramming ? ship ^ 1 : undefined)
      : new DuelGunner(new MatchLink(room), index);
  });
  const gunners = players.filter((player) => player instanceof DuelGunner);
  return { relay, players, gunners, pilots: players.filter((player) => player instanceof DuelPilot) };
}

async function play(trials, wanted) {
  const gunners = trials.flatMap((trial) => trial.gunners);
  const startedAtMs = performance.now();
  let endAtMs = Infinity;
  for (let frame = 1; performance.now() < endAtMs; frame++) {
    await sleep(Math.max(0, startedAtMs + frame * FRAME_MS - performance.now()));
    if (frame * FRAME_MS > GIVE_UP_MS) throw new Error("The gunners did not get their shots off.");
    const enough = trials.every((trial) => sum(trial.gunners.map(({ fired }) => fired)) >= wanted);
    if (enough && gunners.every(({ shotsInFlight }) => shotsInFlight === 0))
      endAtMs = Math.min(endAtMs, performance.now() + SETTLE_MS);
    for (const player of trials.flatMap(({ players }) => players)) {
      player.measuring = !enough && player.link.clock.shownMs > FIRST_SHOT_AT_MS;
      player.link.frame(performance.now(), player);
    }
  }
}

function steadyFigures({ gunners, pilots }) {
  const shots = gunners.flatMap((gunner) => gunner.verdicts());
  const corrections = pilots.flatMap((pilot) => pilot.corrections({ inContact: false }));
  const byKind = WEAPONS.flatMap(({ kind }) => {
    const some = shots.filter((shot) => shot.kind === kind);
    return [
      [`${kind}Shots`, some.length],
      [`${kind}Agreement`, agreementOf(some)],
    ];
  });
  return {
    shots: shots.length,
    hitAgreement: agreementOf(shots),
    correctionMetresP99: rounded(percentile(corrections, 0.99), 4),
    ...Object.fromEntries(byKind),
    hitShare: rounded(mean(shots.map(({ hit }) => Number(hit))), 3),
    corrections: corrections.length,
    correctionMetresMax: rounded(percentile(corrections, 1), 3),
    meanSpeedMps: rounded(mean(pilots.flatMap(({ patches }) => patches.map(({ speedMps }) => speedMps)))),
    meanRangeMetres: rounded(mean(shots.map(({ rangeM }) => rangeM))),
  };
}

function roughFigures({ gunners, pilots, relay }) {
  const shots = gunners.flatMap((gunner) => gunner.verdicts());
  const contacts = sum(pilots.map((pilot) => pilot.contacts));
  if (contacts === 0)
    throw new Error("No ship touched another, so the run does not count. Ask for more shots.");
  const correctionP99 = (inContact) =>
    rounded(
      percentile(
        pilots.flatMap((pilot) => pilot.corrections({ inContact })),
        0.99,
      ),
      3,
    );
  return {
    stalls: relay.stalls(),
    contacts,
    roughShots: shots.length,
    roughHitAgreement: agreementOf(shots),
    queueRecoveryMsMax: Math.max(...pilots.map((pilot) => pilot.longestUnsettledMs)),
    stallCorrectionMetresP99: correctionP99(false),
    contactCorrectionMetresP99: correctionP99(true),
  };
}

/** Two trials at once: pilots who weave on a slow link, and pilots who ram each other on one that also stalls. */
export async function benchNetcode({ shots }) {
  const server = await serve();
  const trials = await Promise.all([
    openTrial(server.url, SLOW, { firstRoom: 0, ramming: false }),
    openTrial(server.url, STALLING, { firstRoom: ARENAS.length, ramming: true }),
  ]);
  await play(trials, shots);
  for (const { relay } of trials) relay.close();
  await server.stop();
  return { ...steadyFigures(trials[0]), ...roughFigures(trials[1]) };
}
