import { announceLoss, type Quarters, type Services } from "@wardroom/rooms";
import type { Health } from "../health.ts";
import type { Storage } from "../storage/storage.ts";
import type { Membership } from "./membership.ts";

interface Parts {
  health: Health;
  cluster: Membership;
  storage: Storage;
  quarters: Quarters;
  services: Services;
  /** The build of the page that this process serves. */
  page: string;
}

/** Keeps this process a member, and puts its rooms right after an outage. Resolves after the first round. */
export function keepWatch({ health, cluster, storage, quarters, services, page }: Parts): Promise<void> {
  const startedAtMs = Date.now();
  const announceRooms = (): void => quarters.rooms.forEach((room) => room.refresh());
  const heartbeat = cluster.enrol({
    describe: () => ({ takesRooms: quarters.takesRooms, load: quarters.load, page, startedAtMs }),
    dropLostRooms: () => quarters.dropLostRooms(),
    announceRooms,
    async onLoss(roomIds) {
      for (const id of roomIds) await announceLoss(id, services.tables);
    },
  });
  return health.watch([...storage.probes, ...heartbeat], () => {
    announceRooms();
    // A move may have been stored just as the database went.
    if (!health.outage()) quarters.dropLostRooms().catch((error: unknown) => services.logError(error, ""));
  });
}
