import type { Random } from "@wardroom/physics";
import { Composer, type Instrument } from "./composer.ts";
import type { Sound, Synth } from "./synth.ts";

const STEP_SECONDS = 0.28;
/** Notes are handed to the audio thread this early, so that a slow frame does not upset the rhythm. */
const AHEAD_SECONDS = 0.7;

/** Each at the key's own note, which is A. */
const INSTRUMENTS: Readonly<Record<Instrument, Sound>> = {
  pad: [
    { wave: "triangle", hz: [220, 220], level: 0.11, seconds: 8, swellSeconds: 1.6 },
    { wave: "sine", hz: [221.2, 219], level: 0.09, seconds: 8, swellSeconds: 2.4 },
  ],
  bass: [
    { wave: "triangle", hz: [55, 55], level: 0.26, seconds: 0.9, swellSeconds: 0.01 },
    { wave: "sine", hz: [110, 110], level: 0.1, seconds: 0.5, swellSeconds: 0.01 },
  ],
  bell: [
    { wave: "sine", hz: [440, 440], level: 0.13, seconds: 1.3 },
    { wave: "sine", hz: [880, 880], level: 0.03, seconds: 0.5 },
    // Its echo.
    { wave: "sine", hz: [440, 440], level: 0.04, seconds: 1.3, delaySeconds: 3 * STEP_SECONDS },
  ],
  drum: [{ wave: "sine", hz: [130, 40], level: 0.4, seconds: 0.26 }],
  cymbal: [{ wave: "hiss", hz: [7000, 6000], level: 0.12, seconds: 0.12 }],
};

/** Plays what the composer writes, for as long as it is asked to keep up. */
export class Music {
  private readonly composer: Composer;
  private nextAt = 0;

  constructor(
    private readonly synth: Synth,
    private readonly output: AudioNode,
    random: Random,
  ) {
    this.composer = new Composer(random);
  }

  keepUp(fighting: boolean): void {
    const now = this.synth.context.currentTime;
    // After a pause it carries on from where it was, and does not hurry through what it missed.
    for (
      this.nextAt = Math.max(this.nextAt, now);
      this.nextAt < now + AHEAD_SECONDS;
      this.nextAt += STEP_SECONDS
    ) {
      for (const { instrument, semitones } of this.composer.next(fighting))
        this.synth.play(INSTRUMENTS[instrument], this.output, this.nextAt, 2 ** (semitones / 12));
    }
  }
}
