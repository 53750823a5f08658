import { channel } from "node:diagnostics_channel";
import type { RefusalCode } from "./refusal.ts";

/** One request in a room, once it is answered. */
export interface RequestMeasure {
  name: string;
  ms: number;
  refused: RefusalCode | "internal" | undefined;
}

/** Both cost nothing while nobody listens. A tick's message is its duration in milliseconds. */
export const tickMeasures = channel("wardroom:arena:tick");
export const requestMeasures = channel("wardroom:request");
