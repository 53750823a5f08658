import type { IRoomCache } from "@colyseus/core";
import { awakeEntry } from "../listing.ts";
import { Refusal, type RefusalCode } from "../refusal.ts";
import { createRoom } from "../remote.ts";
import type { Services } from "../services.ts";
import { checkSpace } from "../space.ts";
import { reviveDesign } from "./design.ts";
import { reviveWords } from "./word-list.ts";

/** These say nothing about the table's rows. */
const PASSING: readonly RefusalCode[] = ["too_many", "damaged", "unavailable"];

async function unlessDamaged<Result>(
  id: string,
  services: Services,
  read: () => Promise<Result>,
): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal && PASSING.includes(error.code)) throw error;
    services.logError(error, id);
    throw new Refusal("damaged", "This table’s stored data cannot be read. Tell whoever runs the server.");
  }
}

/** Opens a stored table on this process, unless another gets there first. It gives nothing if there is no such table. */
export async function wakeTable(id: string, services: Services): Promise<IRoomCache | undefined> {
  const { tables, designs, wordLists, cluster } = services;
  const asleep = await tables.load(id);
  if (!asleep) return undefined;
  // Its word graph and its design are made before the lock, where they would hold up other rooms.
  await unlessDamaged(id, services, () => reviveWords(wordLists, JSON.parse(asleep.record)));
  const design = await unlessDamaged(id, services, () => reviveDesign(designs, asleep.design));
  const woken = await cluster.exclusively(id, async () => {
    const entry = await awakeEntry(id);
    if (entry) return entry;
    const stored = await tables.load(id);
    if (stored?.design !== asleep.design) return undefined;
    await checkSpace();
    return unlessDamaged(id, services, () =>
      createRoom(stored.game, {
        record: JSON.parse(stored.record) as unknown,
        storedAs: stored.record,
        design,
      }),
    );
  });
  return woken ?? wakeTable(id, services);
}
