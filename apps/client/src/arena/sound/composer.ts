import { anyOf, nth, type Random } from "@wardroom/physics";

export type Instrument = "pad" | "bass" | "bell" | "drum" | "cymbal";

export interface Note {
  instrument: Instrument;
  /** Above the key's own note. */
  semitones: number;
}

const STEPS_PER_BAR = 8;
const STEPS_PER_CHORD = 2 * STEPS_PER_BAR;
const MINOR_SCALE = [0, 2, 3, 5, 7, 8, 10];
/** Each starts at home. A chord is named by its root's place in the scale. */
const PROGRESSIONS = [
  [0, 5, 2, 6],
  [0, 3, 5, 4],
  [0, 6, 5, 6],
  [0, 2, 3, 5],
];
/** Places in the scale above a chord's root: its own notes, over an octave. */
const CHORD_TONES = [0, 2, 4, 7];

function semitonesOf(degree: number): number {
  return 12 * Math.floor(degree / MINOR_SCALE.length) + nth(MINOR_SCALE, degree % MINOR_SCALE.length);
}

/** Writes music without end, half a beat at a time. A figure repeats over four chords, so that it is heard as a tune. */
export class Composer {
  private step = 0;
  private roots: readonly number[] = [];
  private figure: (number | undefined)[] = [];

  constructor(private readonly random: Random) {}

  /** The next step's notes. In a fight, the bass drives and the drums come in. */
  next(fighting: boolean): Note[] {
    if (this.step === this.roots.length * STEPS_PER_CHORD) this.beginVerse();
    const step = this.step++;
    const root = nth(this.roots, Math.floor(step / STEPS_PER_CHORD));
    const tone = this.figure[step % STEPS_PER_CHORD];
    const notes: Note[] = [];
    const add = (instrument: Instrument, degree = 0): void =>
      void notes.push({ instrument, semitones: semitonesOf(degree) });

    if (step % STEPS_PER_CHORD === 0) for (const above of CHORD_TONES.slice(0, 3)) add("pad", root + above);
    if (fighting || step % STEPS_PER_BAR === 0) add("bass", root);
    if (tone !== undefined) add("bell", root + tone);
    if (fighting && step % 2 === 0) add(step % 4 === 0 ? "drum" : "cymbal");
    return notes;
  }

  private beginVerse(): void {
    const { random } = this;
    this.step = 0;
    this.roots = anyOf(random, PROGRESSIONS);
    this.figure = Array.from({ length: STEPS_PER_CHORD }, (_, step) =>
      random() < (step % 2 === 0 ? 0.65 : 0.25) ? anyOf(random, CHORD_TONES) : undefined,
    );
  }
}
