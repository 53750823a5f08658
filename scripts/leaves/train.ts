import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { standardKit, wholeSet } from "@wardroom/games/words";
import { seededRandom } from "@wardroom/physics";
import { type LeaveModel, worthOfLeave } from "../../packages/games/src/words/bots/leaves.ts";
import { fit, untrainedModel } from "./fit.ts";
import type { Batch, Sample } from "./self-play.ts";

/** Each generation plays with what the last one learnt. */
const GAMES_BY_GENERATION = [500, 1000, 2000, 20_000];
const STEPS_PER_SAMPLE = 60;
const SHOWN = ["?", "S", "E", "Q", "QU", "II", "ERS", "AEINST"];
const MODEL_FILE = join(import.meta.dirname, "../../packages/games/src/words/bots/leaves.generated.json");

const players = Array.from({ length: availableParallelism() }, () =>
  fork(join(import.meta.dirname, "self-play.ts")),
);

async function play(player: ChildProcess, batch: Batch): Promise<Sample[]> {
  player.send(batch);
  return ((await once(player, "message")) as [Sample[]])[0];
}

/** The samples come in the order of their seeds, however many cores there are. */
async function selfPlay(model: LeaveModel, seeds: number[]): Promise<Sample[]> {
  const share = Math.ceil(seeds.length / players.length);
  const batches = players.map((player, index) =>
    play(player, { model, seeds: seeds.slice(index * share, (index + 1) * share) }),
  );
  return (await Promise.all(batches)).flat();
}

const random = seededRandom(1);
const model = untrainedModel(wholeSet(standardKit()), random);
for (const games of GAMES_BY_GENERATION) {
  const seeds = Array.from({ length: games }, () => Math.floor(random() * 2 ** 32));
  const samples = await selfPlay(model, seeds);
  fit(model, samples, STEPS_PER_SAMPLE * samples.length, random);
  const shown = SHOWN.map((leave) => `${leave} ${worthOfLeave(model, leave).toFixed(1)}`);
  console.log(`${games} games, ${samples.length} racks: ${shown.join(", ")}`);
}
for (const player of players) player.disconnect();
const rounded = (_key: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(2)) : value;
writeFileSync(MODEL_FILE, `${JSON.stringify(model, rounded)}\n`);
