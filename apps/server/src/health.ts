import type { Refusal } from "@wardroom/rooms";
import type { Logger } from "pino";

const PROBE_EVERY_MS = 1000;
/** Counted in rounds and not by the clock, so that a stall of this process is not blamed on what it probes. */
const ROUNDS_OF_PATIENCE = 3;
/** After an outage, other processes get a round to put their rooms back on the list. */
const ROUNDS_TO_RECOVER = 2;

/** One thing that the server cannot work without. */
export interface Probe {
  name: string;
  run(): Promise<unknown>;
  refusal(): Refusal;
  /** For one that knows when its connection is lost, however briefly. */
  onCut?(listener: () => void): void;
}

interface Watch {
  probe: Probe;
  /** Since the probe that is under way began. */
  waitedRounds: number | undefined;
  /** Good answers that are still needed before it counts as back. */
  owed: number;
}

/** Watches the database and Redis, and says when either is away. */
export class Health {
  private watches: Watch[] = [];
  private timer: NodeJS.Timeout | undefined;
  private onChange = (): void => undefined;

  constructor(private readonly log: Logger) {}

  /** Resolves after the first round. */
  async watch(probes: Probe[], onChange: () => void): Promise<void> {
    this.watches = probes.map((probe) => ({ probe, waitedRounds: undefined, owed: 0 }));
    this.onChange = onChange;
    for (const watch of this.watches) watch.probe.onCut?.(() => this.note(watch, false));
    this.timer = setInterval(() => void this.probeNow(), PROBE_EVERY_MS).unref();
    await this.probeNow();
  }

  outage(): Refusal | undefined {
    return this.watches.find(({ owed }) => owed > 0)?.probe.refusal();
  }

  private async probeNow(): Promise<void> {
    await Promise.all(this.watches.map((watch) => this.round(watch)));
  }

  close(): void {
    clearInterval(this.timer);
    this.watches = [];
  }

  private async round(watch: Watch): Promise<void> {
    if (watch.waitedRounds !== undefined) {
      if (++watch.waitedRounds >= ROUNDS_OF_PATIENCE) this.note(watch, false);
      return;
    }
    watch.waitedRounds = 0;
    const [{ status }] = await Promise.allSettled([watch.probe.run()]);
    watch.waitedRounds = undefined;
    this.note(watch, status === "fulfilled");
  }

  private note(watch: Watch, answered: boolean): void {
    if (!this.watches.includes(watch)) return;
    const wasAway = watch.owed > 0;
    watch.owed = answered ? Math.max(0, watch.owed - 1) : ROUNDS_TO_RECOVER;
    if (wasAway === watch.owed > 0) return;
    if (wasAway) this.log.info(`${watch.probe.name} is back`);
    else this.log.warn(`${watch.probe.name} is away`);
    this.onChange();
  }
}
