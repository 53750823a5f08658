import type { Random } from "@wardroom/physics";

/** One oscillator or one band of noise, which swells, glides and dies away. */
export interface Layer {
  wave: "sine" | "triangle" | "square" | "sawtooth" | "hiss" | "rumble";
  /** At its start and at its end. A hiss is the noise around this, and a rumble the noise below it. */
  hz: readonly [from: number, to: number];
  level: number;
  seconds: number;
  swellSeconds?: number;
  delaySeconds?: number;
}

export type Sound = readonly Layer[];

/** A sound that is playing, or is due to. */
export interface Voice {
  endsAt: number;
  stop(): void;
}

const NOISE_SECONDS = 2;
/** Any quicker and the start is heard as a click. */
const SHORTEST_SWELL_SECONDS = 0.003;
const FADED_SHARE = 0.01;

function lengthOf(sound: Sound): number {
  return Math.max(...sound.map(({ seconds, delaySeconds = 0 }) => delaySeconds + seconds));
}

/** Turns sounds, which are data, into Web Audio nodes that free themselves. */
export class Synth {
  private readonly noise: AudioBuffer;

  constructor(
    readonly context: BaseAudioContext,
    private readonly random: Random,
  ) {
    const { sampleRate } = context;
    this.noise = new AudioBuffer({ sampleRate, length: NOISE_SECONDS * sampleRate });
    const samples = this.noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = 2 * random() - 1;
  }

  /** `at` is on the context's clock, and `pitch` multiplies every frequency. */
  play(sound: Sound, output: AudioNode, at: number, pitch: number = 1): Voice {
    const sources = sound.map((layer) =>
      this.playLayer(layer, output, at + (layer.delaySeconds ?? 0), pitch),
    );
    return { endsAt: at + lengthOf(sound), stop: () => sources.forEach((source) => source.stop()) };
  }

  /** White noise through `filter`, from a random place so that two at once do not add up to one loud one. */
  startNoise(filter: BiquadFilterNode, at: number): AudioScheduledSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    source.connect(filter);
    source.start(at, this.random() * NOISE_SECONDS);
    return source;
  }

  private playLayer(layer: Layer, output: AudioNode, at: number, pitch: number): AudioScheduledSourceNode {
    const { context } = this;
    const { wave, hz, level, seconds, swellSeconds = SHORTEST_SWELL_SECONDS } = layer;
    const tuned =
      wave === "hiss" || wave === "rumble"
        ? new BiquadFilterNode(context, { type: wave === "hiss" ? "bandpass" : "lowpass" })
        : new OscillatorNode(context, { type: wave });
    tuned.frequency
      .setValueAtTime(hz[0] * pitch, at)
      .exponentialRampToValueAtTime(hz[1] * pitch, at + seconds);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(level, at + swellSeconds)
      .exponentialRampToValueAtTime(level * FADED_SHARE, at + seconds);
    tuned.connect(envelope).connect(output);

    const source = tuned instanceof OscillatorNode ? tuned : this.startNoise(tuned, at);
    if (source === tuned) source.start(at);
    source.stop(at + seconds);
    source.onended = () => envelope.disconnect();
    return source;
  }
}
