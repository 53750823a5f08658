import { type Controls, copyControls, HANDS_OFF, type Pilot } from "@wardroom/physics";
import type { InputQueue } from "./input-queue.ts";

const MAX_WAITING_INPUTS = 8;
const MAX_GUESSED_TICKS = 15;

/**
 * A person's inputs as a pilot. The ship flies exactly one tick each tick, whatever arrives: so sending faster
 * cannot fly faster, and the gunners aboard never feel their pilot's jitter.
 *
 * When an input is late, the last one stands in for it, and the real one is skipped when it comes. The pilot's
 * page reads `slack`, to leave those ticks out of its replay and to send a little earlier or later.
 */
export class RemotePilot implements Pilot {
  private readonly held: Controls = { ...HANDS_OFF };
  private guessedTicks = 0;
  private silent = true;

  constructor(private readonly queue: InputQueue) {}

  get slack(): number {
    return this.queue.size - this.guessedTicks;
  }

  controls(): Controls {
    while (this.guessedTicks > 0 && this.take()) this.guessedTicks--;
    while (this.queue.size > MAX_WAITING_INPUTS) this.take();
    if (!this.take() && !this.silent && ++this.guessedTicks > MAX_GUESSED_TICKS) {
      copyControls(HANDS_OFF, this.held);
      this.guessedTicks = 0;
      this.silent = true;
    }
    return this.held;
  }

  private take(): boolean {
    const input = this.queue.next();
    if (!input) return false;
    copyControls(input, this.held);
    this.silent = false;
    return true;
  }
}
