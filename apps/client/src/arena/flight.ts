import { Bridge } from "./bridge.ts";
import { listenToDevices } from "./controls/devices.ts";
import type { Action } from "./controls/keys.ts";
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
  private readonly ending = new AbortController();
  private interrupted = false;
  private readAtMs = -Infinity;

  constructor(
    surface: HTMLElement,
    room: ArenaRoom,
    private readonly listener: FlightListener,
  ) {
    this.bridge = new Bridge(new MatchLink(room));
    this.stage = new Stage(surface, this.bridge, (nowMs) => this.onFrame(nowMs));
    this.markers = new Markers(surface, this.bridge);
    this.radar = new Radar(this.bridge);
    this.bridge.link.news.listeners.add(this.rangeTally);
    this.soundscape = new Soundscape(this.bridge);
    const onPress = (action: Action): void => {
      this.bridge.press(action);
      listener.onPress(action);
    };
    listenToDevices(
      surface,
      this.bridge.held,
      { onPress, wantsPointer: () => this.wantsPointer },
      this.ending.signal,
    );
  }

  get frameFigures(): Readonly<FrameFigures> {
    return this.stage.figures;
  }

  /** `weapon` is its place among the match's weapons. */
  ready(weapon: number): void {
    this.bridge.aimed.weapon = weapon;
  }

  follow(ship: number): void {
    this.bridge.followed = ship;
  }

  /** While a menu or the chat has the keyboard, nothing stays pressed. */
  setInterrupted(interrupted: boolean): void {
    this.interrupted = interrupted;
    if (interrupted) this.bridge.held.releaseAll();
  }

  dispose(): void {
    this.ending.abort();
    this.markers.dispose();
    this.soundscape.dispose();
    this.stage.dispose();
    this.bridge.link.dispose();
  }

  private get wantsPointer(): boolean {
    return this.bridge.role === "gunner" && !this.interrupted;
  }

  private onFrame(nowMs: number): void {
    this.markers.update();
    this.radar.update();
    this.soundscape.update();
    if (document.pointerLockElement && !this.wantsPointer) document.exitPointerLock();
    if (nowMs - this.readAtMs < READOUT_EVERY_MS) return;
    this.readAtMs = nowMs;
    this.listener.onReadout(readoutOf(this.bridge));
  }
}
