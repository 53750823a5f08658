import { channel } from "node:diagnostics_channel";

/** The probe listens to both. */
const ticks = channel("wardroom:arena:tick");
export const steps = channel("baseline:step");

export function timed(tick) {
  return (elapsedMs) => {
    const startedAtMs = performance.now();
    tick(elapsedMs);
    ticks.publish(performance.now() - startedAtMs);
  };
}
