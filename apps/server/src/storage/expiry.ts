import type { Cluster, Refusal } from "@wardroom/rooms";
import type { Logger } from "pino";
import type { Settings } from "../settings.ts";
import type { Storage } from "./storage.ts";

export interface ExpiryParts {
  storage: Storage;
  cluster: Cluster;
  outage: () => Refusal | undefined;
  log: Logger;
}

export function startExpiry(_parts: ExpiryParts, _settings: Settings): () => void {
  return () => undefined;
}
