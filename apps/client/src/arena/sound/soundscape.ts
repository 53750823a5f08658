import { nth } from "@wardroom/physics";
import type { Bridge } from "../bridge.ts";
import { preferences } from "../preferences.ts";
import { Cues } from "./cues.ts";
import { Headset } from "./headset.ts";
import { Mixer } from "./mixer.ts";

/** A touch counts as a gesture only when it ends. */
const GESTURES = ["keydown", "pointerup", "touchend"];

interface Sounding {
  context: AudioContext;
  mixer: Mixer;
  cues: Cues;
  headset: Headset;
}

/** All that is heard in one match. */
export class Soundscape {
  private sounding: Sounding | undefined;
  private volumes = preferences.value;
  private readonly ending = new AbortController();
  private readonly unsubscribe = preferences.subscribe(() => this.followVolumes());

  constructor(private readonly bridge: Bridge) {
    const options = { signal: this.ending.signal, capture: true };
    for (const type of GESTURES) addEventListener(type, () => this.wake(), options);
    // A hidden page gets no frames, and its engine would drone on.
    document.addEventListener("visibilitychange", () => this.wake(), options);
    this.wake();
  }

  update(): void {
    if (this.sounding?.context.state !== "running") return;
    const { mixer, cues, headset } = this.sounding;
    const { link, followed } = this.bridge;
    const { hull, thrust } = nth(link.room.state.ships, followed);
    const burning = hull > 0 && link.room.state.phase === "playing";
    mixer.engine.follow(burning ? thrust : undefined, nth(link.setup.ships, followed).spec.massKg);
    headset.update();
    if (this.volumes.music && this.volumes.musicVolume > 0) mixer.music.keepUp(cues.fighting);
  }

  dispose(): void {
    this.ending.abort();
    this.unsubscribe();
    this.sounding?.cues.dispose();
    void this.sounding?.context.close();
    this.sounding = undefined;
  }

  /** Browsers allow no sound before the user has touched the page, and Safari wants to be asked during the touch. */
  private wake(): void {
    if (!navigator.userActivation.hasBeenActive) return;
    const { context } = (this.sounding ??= this.start());
    // With no loudspeaker, or once it is closed, there is only silence to fall back on.
    (document.hidden ? context.suspend() : context.resume()).catch(() => undefined);
  }

  private start(): Sounding {
    const { link, rig } = this.bridge;
    const context = new AudioContext();
    const mixer = new Mixer(context, link.setup.seed);
    mixer.setVolumes(this.volumes);
    // While its clock stands still, effects would pile up and all go off together later.
    const play: Mixer["effects"]["play"] = (...cue) => {
      if (context.state === "running") mixer.effects.play(...cue);
    };
    return {
      context,
      mixer,
      cues: new Cues(link, rig.camera, { play }),
      headset: new Headset(link, { play }),
    };
  }

  private followVolumes(): void {
    const { effectsVolume } = this.volumes;
    this.volumes = preferences.value;
    this.sounding?.mixer.setVolumes(this.volumes);
    // The engine and the music can be heard already, but this slider needs a sample.
    if (effectsVolume !== this.volumes.effectsVolume) this.sounding?.mixer.effects.play("beam");
  }
}
