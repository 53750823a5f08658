import { seededRandom } from "@wardroom/physics";
import { Effects } from "./effects.ts";
import { EngineNote } from "./engine-note.ts";
import { Music } from "./music.ts";
import { Synth } from "./synth.ts";

export interface Volumes {
  effectsVolume: number;
  engineVolume: number;
  musicVolume: number;
  music: boolean;
}

const FADE_SECONDS = 0.03;
const LIMITER = { threshold: -7, knee: 6, ratio: 20, attack: 0.001, release: 0.2 };
/** The limiter adds gain of its own, and lets the edge of a sudden bang through. */
const HEADROOM = 0.65;

/** The arena's three kinds of sound, each at its own volume, through one limiter. */
export class Mixer {
  readonly effects: Effects;
  readonly engine: EngineNote;
  readonly music: Music;
  private readonly faders: Record<"effects" | "engine" | "music", GainNode>;

  constructor(
    private readonly context: BaseAudioContext,
    seed: number,
  ) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(context.destination);
    const fader = (): GainNode => new GainNode(context, { gain: 0 });
    this.faders = { effects: fader(), engine: fader(), music: fader() };
    for (const node of Object.values(this.faders)) node.connect(limiter);

    const synth = new Synth(context, seededRandom(seed));
    this.effects = new Effects(synth, this.faders.effects);
    this.engine = new EngineNote(synth, this.faders.engine);
    this.music = new Music(synth, this.faders.music, seededRandom(seed));
  }

  /** It is silent until this is called. */
  setVolumes({ effectsVolume, engineVolume, musicVolume, music }: Readonly<Volumes>): void {
    const { faders, context } = this;
    // Squared, so that a slider's middle sounds about half as loud as its top.
    const fade = ({ gain }: GainNode, volume: number): unknown =>
      gain.setTargetAtTime(volume ** 2, context.currentTime, FADE_SECONDS);
    fade(faders.effects, effectsVolume);
    fade(faders.engine, engineVolume);
    fade(faders.music, music ? musicVolume : 0);
  }
}
