import type { Layer, Sound } from "./synth.ts";

function notes(
  wave: Layer["wave"],
  pitches: readonly number[],
  apartSeconds: number,
  seconds: number,
): Sound {
  return pitches.map((hz, index) => ({
    wave,
    hz: [hz, hz],
    level: 0.2,
    seconds,
    delaySeconds: index * apartSeconds,
  }));
}

/** Every effect. A weapon's is named after its kind, and a pickup's after its. */
export const SOUNDS = {
  bolt: [
    { wave: "hiss", hz: [2600, 700], level: 0.55, seconds: 0.09 },
    { wave: "triangle", hz: [210, 70], level: 0.35, seconds: 0.1 },
  ],
  beam: [
    { wave: "sawtooth", hz: [1900, 320], level: 0.16, seconds: 0.24 },
    { wave: "sine", hz: [950, 240], level: 0.25, seconds: 0.2 },
  ],
  pulse: [
    { wave: "sine", hz: [320, 55], level: 0.6, seconds: 0.7 },
    { wave: "square", hz: [640, 90], level: 0.12, seconds: 0.45 },
    { wave: "hiss", hz: [4200, 900], level: 0.25, seconds: 0.4 },
  ],
  missile: [
    { wave: "triangle", hz: [140, 50], level: 0.5, seconds: 0.22 },
    { wave: "hiss", hz: [450, 2400], level: 0.8, seconds: 1.5, swellSeconds: 0.15 },
  ],

  hull: [
    { wave: "hiss", hz: [1500, 400], level: 0.6, seconds: 0.14 },
    { wave: "square", hz: [187, 150], level: 0.12, seconds: 0.16 },
    { wave: "sine", hz: [523, 490], level: 0.14, seconds: 0.25 },
  ],
  // Two close tones, which beat against each other.
  shield: [
    { wave: "sine", hz: [620, 930], level: 0.18, seconds: 0.32 },
    { wave: "sine", hz: [641, 962], level: 0.18, seconds: 0.32 },
    { wave: "hiss", hz: [5200, 3400], level: 0.12, seconds: 0.16 },
  ],
  shieldDown: [
    { wave: "sawtooth", hz: [880, 80], level: 0.2, seconds: 0.8 },
    { wave: "sine", hz: [900, 85], level: 0.25, seconds: 0.8 },
  ],
  thud: [
    { wave: "sine", hz: [110, 42], level: 0.55, seconds: 0.3 },
    { wave: "rumble", hz: [700, 120], level: 0.7, seconds: 0.3 },
  ],
  burst: [
    { wave: "rumble", hz: [2600, 140], level: 1, seconds: 0.9 },
    { wave: "sine", hz: [130, 40], level: 0.55, seconds: 0.55 },
  ],
  explosion: [
    { wave: "rumble", hz: [3200, 70], level: 1.8, seconds: 2.8 },
    { wave: "sine", hz: [95, 26], level: 1, seconds: 1.8 },
    { wave: "hiss", hz: [1800, 260], level: 0.8, seconds: 1.2, delaySeconds: 0.16 },
  ],

  health: notes("sine", [523, 659, 784, 1047], 0.07, 0.45),
  power: notes("triangle", [392, 587, 784, 1175], 0.05, 0.35),

  scored: [{ wave: "triangle", hz: [1750, 1650], level: 0.14, seconds: 0.06 }],
  charging: [{ wave: "triangle", hz: [260, 300], level: 0.2, seconds: 0.2, swellSeconds: 0.04 }],
  locking: [{ wave: "square", hz: [740, 740], level: 0.08, seconds: 0.08 }],
  overheated: [
    { wave: "hiss", hz: [6000, 2200], level: 0.35, seconds: 1.3, swellSeconds: 0.04 },
    { wave: "square", hz: [220, 150], level: 0.1, seconds: 0.3 },
  ],
  lockedOn: notes("triangle", [622], 0, 0.3),
  incoming: notes("sawtooth", [988, 740], 0.12, 0.16),
  marked: notes("sine", [1175, 1568], 0.08, 0.25),
  count: notes("triangle", [440], 0, 0.35),
  fight: notes("triangle", [440, 659, 880], 0, 0.9),
} as const satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
