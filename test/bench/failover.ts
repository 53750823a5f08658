import { setTimeout as sleep } from "node:timers/promises";
import { startFleet } from "../cluster/fleet.ts";
import { steadyPlayer } from "../cluster/player.ts";
import { signIn } from "../support/api.ts";
import { rounded } from "./figures.ts";

const GIVE_UP_MS = 60_000;

async function secondsUntil(condition) {
  const startedAtMs = performance.now();
  while (!condition()) {
    if (performance.now() - startedAtMs > GIVE_UP_MS) throw new Error("Some tables never played on.");
    await sleep(20);
  }
  return rounded((performance.now() - startedAtMs) / 1000, 1);
}

/** From the signal until every table of that process has had a move acknowledged by another. */
export async function benchFailover({ tables }) {
  const fleet = await startFleet({ web: ["--rooms", "off"], one: [], two: [] });
  const { web } = fleet.named;
  const players = [];
  try {
    for (let count = 0; count < tables; count++) {
      const request = { game: ["sequence", "pioneers"][count % 2] };
      players.push(steadyPlayer(await signIn(web.url, "Player"), request, () => web.url, { paceMs: 500 }));
    }
    const figures = {};
    for (const [name, signal] of Object.entries({
      killed: "SIGKILL",
      frozen: "SIGSTOP",
      drained: "SIGTERM",
    })) {
      await secondsUntil(() => players.every(({ movedAt }) => movedAt));
      const victim = fleet.members.find(({ url }) => url.endsWith(players[0].movedAt));
      const stranded = players.filter(({ movedAt }) => victim.url.endsWith(movedAt));
      const gone = victim.signal(signal);
      figures[`${name}Tables`] = stranded.length;
      figures[`${name}Seconds`] = await secondsUntil(() =>
        stranded.every(({ movedAt }) => !victim.url.endsWith(movedAt)),
      );
      await gone;
      await (signal === "SIGSTOP" ? victim.signal("SIGCONT") : victim.start());
    }
    return figures;
  } finally {
    await fleet.remove();
  }
}
