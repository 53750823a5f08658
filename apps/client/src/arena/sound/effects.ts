import { type SoundName, SOUNDS } from "./sounds.ts";
import type { Synth, Voice } from "./synth.ts";

export const MAX_VOICES = 20;
/** Anything nearer is as loud as it gets. At twice as far it is half as loud. */
const NEAR_M = 60;

/** From the listener, in metres: x is to their right, and -z is ahead. */
export interface Place {
  x: number;
  y: number;
  z: number;
}

interface Playing extends Voice {
  loudness: number;
}

/** The sounds that come and go. However many are asked for, only the most noticeable few play at once. */
export class Effects {
  private playing: Playing[] = [];

  constructor(
    private readonly synth: Synth,
    private readonly output: AudioNode,
  ) {}

  /** With no place, it sounds in the player's own headset. */
  play(name: SoundName, place?: Readonly<Place>, pitch?: number): void {
    const { context } = this.synth;
    const sound = SOUNDS[name];
    const distanceM = place ? Math.hypot(place.x, place.y, place.z) : 0;
    const loudness = (Math.max(...sound.map(({ level }) => level)) * NEAR_M) / Math.max(NEAR_M, distanceM);
    // A warning is quiet, but must never be lost in gunfire.
    if (!this.makeRoom(place ? loudness : Infinity)) return;
    const voice = this.synth.play(
      sound,
      place ? this.pannerAt(place) : this.output,
      context.currentTime,
      pitch,
    );
    this.playing.push({ ...voice, loudness: place ? loudness : 1 });
  }

  private makeRoom(loudness: number): boolean {
    const now = this.synth.context.currentTime;
    this.playing = this.playing.filter(({ endsAt }) => endsAt > now);
    if (this.playing.length < MAX_VOICES) return true;
    const faintest = this.playing.reduce((least, voice) => (voice.loudness < least.loudness ? voice : least));
    if (faintest.loudness > loudness) return false;
    faintest.stop();
    this.playing.splice(this.playing.indexOf(faintest), 1);
    return true;
  }

  /** The listener stays at the origin, because Firefox cannot move it as the other browsers do. */
  private pannerAt({ x, y, z }: Readonly<Place>): AudioNode {
    const panner = new PannerNode(this.synth.context, {
      positionX: x,
      positionY: y,
      positionZ: z,
      refDistance: NEAR_M,
    });
    panner.connect(this.output);
    return panner;
  }
}
