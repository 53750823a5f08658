/** About -40 dB: above a quiet room after noise suppression, and below a murmur. */
const SPEECH_LEVEL = 0.01;
/** Bridges the gaps between words. */
const SPEECH_LINGERS_MS = 500;
/** At 48 kHz, most of the time between two readings. */
const SAMPLES = 4096;
const samples = new Float32Array(SAMPLES);

/** One person's sound, on its way to the speakers. A gain sets its volume, because an iPhone fixes an element's. */
export class Sound {
  private readonly source: MediaStreamAudioSourceNode;
  private readonly meter: AnalyserNode;
  private readonly gain: GainNode;
  private readonly element = new Audio();
  private spokeAtMs = -Infinity;

  /** It starts silent. */
  constructor(context: AudioContext, stream: MediaStream) {
    this.source = context.createMediaStreamSource(stream);
    this.meter = new AnalyserNode(context, { fftSize: SAMPLES });
    this.gain = new GainNode(context, { gain: 0 });
    this.source.connect(this.meter).connect(this.gain).connect(context.destination);
    // Chrome decodes a peer's stream only while an element plays it.
    this.element.muted = true;
    this.element.srcObject = stream;
    this.element.play().catch(() => undefined);
  }

  setVolume(volume: number): void {
    this.gain.gain.value = volume;
  }

  isSpeech(nowMs: number): boolean {
    this.meter.getFloatTimeDomainData(samples);
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / SAMPLES;
    if (Math.sqrt(power) > SPEECH_LEVEL) this.spokeAtMs = nowMs;
    return nowMs - this.spokeAtMs < SPEECH_LINGERS_MS;
  }

  close(): void {
    this.source.disconnect();
    this.gain.disconnect();
    this.element.srcObject = null;
  }
}
