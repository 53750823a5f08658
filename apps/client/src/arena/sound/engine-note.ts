import type { Synth } from "./synth.ts";

const EASING_SECONDS = 0.12;
const IDLE = { hz: 46, cutOffHz: 170, level: 0.1 };
const FULL = { hz: 92, cutOffHz: 950, level: 0.36 };
const BRAKE_LEVEL = 0.2;
/** The second oscillator is a little sharp, so that the note throbs. */
const THROB_CENTS = 22;
const STANDARD_MASS_KG = 1000;
/** A smaller change of thrust is not worth an event on the audio thread. */
const THRUST_STEPS = 16;

/** The ship under the listener: a hum that rises to a roar with thrust, and the hiss of the brakes. */
export class EngineNote {
  private readonly tones: OscillatorNode[];
  private readonly muffler: BiquadFilterNode;
  private readonly roar: GainNode;
  private readonly hiss: GainNode;
  private thrust: number | undefined;
  private massKg = 0;

  constructor(
    private readonly synth: Synth,
    output: AudioNode,
  ) {
    const { context } = synth;
    this.muffler = new BiquadFilterNode(context, { frequency: IDLE.cutOffHz });
    this.roar = new GainNode(context, { gain: 0 });
    this.muffler.connect(this.roar).connect(output);
    synth.startNoise(this.muffler, 0);
    this.tones = [0, THROB_CENTS].map((detune) => {
      const tone = new OscillatorNode(context, { type: "sawtooth", frequency: IDLE.hz, detune });
      tone.connect(new GainNode(context, { gain: 0.35 })).connect(this.muffler);
      tone.start();
      return tone;
    });

    const nozzle = new BiquadFilterNode(context, { type: "bandpass", frequency: 2100 });
    this.hiss = new GainNode(context, { gain: 0 });
    nozzle.connect(this.hiss).connect(output);
    synth.startNoise(nozzle, 0);
  }

  /** `asked` runs from -1 to 1, and a wreck has none. A heavier ship sounds deeper. */
  follow(asked: number | undefined, massKg: number): void {
    const thrust = asked && Math.round(asked * THRUST_STEPS) / THRUST_STEPS;
    if (thrust === this.thrust && massKg === this.massKg) return;
    this.thrust = thrust;
    this.massKg = massKg;
    const burn = Math.max(0, thrust ?? 0);
    const at = (figure: keyof typeof IDLE): number => IDLE[figure] + burn * (FULL[figure] - IDLE[figure]);
    for (const { frequency } of this.tones)
      this.ease(frequency, at("hz") * (STANDARD_MASS_KG / massKg) ** 0.3);
    this.ease(this.muffler.frequency, at("cutOffHz"));
    this.ease(this.roar.gain, thrust === undefined ? 0 : at("level"));
    this.ease(this.hiss.gain, BRAKE_LEVEL * Math.max(0, -(thrust ?? 0)));
  }

  private ease(param: AudioParam, value: number): void {
    param.setTargetAtTime(value, this.synth.context.currentTime, EASING_SECONDS);
  }
}
