import { prefersStillness } from "../shell/stillness.ts";
import { Bridge } from "./bridge.ts";
import type { CameraMode } from "./camera/gallery.ts";
import type { Action } from "./controls/actions.ts";
import { Devices } from "./controls/devices.ts";
import { Markers } from "./hud/markers/markers.ts";
import { Radar } from "./hud/radar.ts";
import { RangeTally } from "./hud/range-tally.ts";
import { type Readout, readoutOf } from "./hud/readout.ts";
import type { ArenaRoom } from "./net/arena-room.ts";
import { MatchLink } from "./net/match-link.ts";
import type { FrameFigures } from "./scene/easel.ts";
import { Stage } from "./scene/stage.ts";
import { Soundscape } from "./sound/soundscape.ts";

const READOUT_EVERY_MS = 100;

export interface FlightListener {
  onPress(action: Action): void;
  onReadout(readout: Readout): void;
}

/** Ties a match's netcode, controls, picture and markers to one element. React hears from it ten times a second. */
export class Flight {
  readonly bridge: Bridge;
  readonly radar: Radar;
  readonly rangeTally = new RangeTally();
  private readonly stage: Stage;
  private readonly markers: Markers;
  private readonly soundscape: Soundscape;
  private readonly devices: Devices;
  private readAtMs = -Infinity;

  constructor(
    surface: HTMLElement,
    room: ArenaRoom,
    private readonly listener: FlightListener,
  ) {
    this.bridge = new Bridge(new MatchLink(room), prefersStillness());
    this.stage = new Stage(surface, this.bridge, (nowMs) => this.onFrame(nowMs));
    this.markers = new Markers(surface, this.bridge);
    this.radar = new Radar(this.bridge);
    this.bridge.link.news.listeners.add(this.rangeTally);
    this.soundscape = new Soundscape(this.bridge);
    this.devices = new Devices(surface, this.bridge, (action) => listener.onPress(action));
  }

  get frameFigures(): Readonly<FrameFigures> {
    return this.stage.figures;
  }

  watchWith(camera: CameraMode): void {
    this.bridge.camera = camera;
  }

  /** While a menu or the chat has the keyboard, nothing stays pressed. */
  setInterrupted(interrupted: boolean): void {
    this.devices.interrupt(interrupted);
  }

  dispose(): void {
    this.devices.dispose();
    this.markers.dispose();
    this.soundscape.dispose();
    this.stage.dispose();
    this.bridge.link.dispose();
  }

  private onFrame(nowMs: number): void {
    this.markers.update();
    this.radar.update();
    this.soundscape.update();
    if (nowMs - this.readAtMs < READOUT_EVERY_MS) return;
    this.readAtMs = nowMs;
    this.listener.onReadout(readoutOf(this.bridge));
  }
}
