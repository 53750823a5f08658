import type { Room } from "@colyseus/sdk";
import type { VoiceMember, VoiceMessages, VoiceRoster, VoiceScope } from "@wardroom/rooms/protocol";
import { dequal } from "dequal/lite";
import { reasonOf } from "../shell/attempt.ts";
import { type CallState, SILENCE } from "./call-state.ts";
import { type Headset, Mesh } from "./mesh.ts";
import { openMicrophone } from "./microphone.ts";
import { ask, tell } from "./requests.ts";
import { settings } from "./settings.ts";
import { Sound } from "./sound.ts";

const READ_EVERY_MS = 100;

/** This page's part in voice. It outlives a room's connection, so that the microphone is asked for only once. */
class Call {
  state: CallState = {
    ...SILENCE,
    ...{ members: [], crews: false, failure: undefined, dialogOpen: false, gameKeys: undefined },
  };
  private readonly listeners = new Set<() => void>();
  private readonly holders = new Set<string>();
  private room: Room | undefined;
  private context: AudioContext | undefined;
  private headset: Headset | undefined;
  private mesh: Mesh | undefined;
  private reader: ReturnType<typeof setInterval> | undefined;
  private ownSound: Sound | undefined;
  private volumeOf: (userId: string) => number = () => 1;

  constructor() {
    settings.subscribe(() => this.gate());
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Follows one connection to a room, until the returned function is called. Whoever was in voice joins again. */
  attend(room: Room): () => void {
    this.room = room;
    const stops = [
      room.onMessage<VoiceMessages["voiceMembers"]>("voiceMembers", (members) => this.follow(members)),
      room.onMessage<VoiceMessages["voiceSignal"]>("voiceSignal", (signal) => this.mesh?.receive(signal)),
      room.onMessage<VoiceMessages["voiceEnded"]>("voiceEnded", ({ reason }) => this.leave(reason)),
    ];
    ask<VoiceRoster>(room, { type: "who" }).then(
      (roster) => this.room === room && this.show(roster),
      () => undefined,
    );
    this.enter();
    return () => {
      for (const stop of stops) stop();
      this.room = undefined;
      this.follow([]);
    };
  }

  /** Call it from a click: only then may a page start sound. */
  async join(): Promise<void> {
    if (this.context) return;
    const context = (this.context = new AudioContext());
    this.show({ stage: "asking", failure: undefined });
    try {
      const microphone = await openMicrophone();
      if (this.context === context) this.start(context, microphone);
      else for (const track of microphone.getTracks()) track.stop();
    } catch (error) {
      if (this.context === context) this.leave(reasonOf(error));
    }
  }

  leave(failure?: string): void {
    if (this.room && this.headset) tell(this.room, { type: "leave" });
    clearInterval(this.reader);
    this.mesh?.close();
    this.ownSound?.close();
    for (const track of this.headset?.microphone.getTracks() ?? []) track.stop();
    void this.context?.close();
    this.mesh = this.ownSound = this.headset = this.context = undefined;
    this.holders.clear();
    this.show({ ...SILENCE, failure });
  }

  setScope(scope: VoiceScope): void {
    if (!this.room) return;
    this.show({ failure: undefined });
    ask(this.room, { type: "join", scope, muted: this.state.muted }).then(
      () => settings.change({ scope }),
      (error: unknown) => this.show({ failure: reasonOf(error) }),
    );
  }

  setMuted(muted: boolean): void {
    this.show({ muted });
    this.gate();
    if (this.room) tell(this.room, { type: "mute", muted });
  }

  /** Push to talk lasts while any `holder`, a key or a button, is down. */
  hold(holder: string, down: boolean): void {
    if (down) this.holders.add(holder);
    else this.holders.delete(holder);
    this.gate();
  }

  letGo(): void {
    this.holders.clear();
    this.gate();
  }

  setVolumes(volumeOf: (userId: string) => number): void {
    this.volumeOf = volumeOf;
    this.mesh?.adjustVolumes();
  }

  setGameKeys(gameKeys: string[] | undefined): void {
    this.show({ gameKeys });
  }

  setDialogOpen(dialogOpen: boolean): void {
    this.show(dialogOpen ? { dialogOpen } : { dialogOpen, failure: undefined });
  }

  resumeSound(): void {
    this.context?.resume().catch(() => undefined);
  }

  private start(context: AudioContext, microphone: MediaStream): void {
    this.headset = { context, microphone, volumeOf: (userId) => this.volumeOf(userId) };
    this.ownSound = new Sound(context, microphone);
    for (const track of microphone.getTracks())
      track.onended = () =>
        this.leave("Your microphone was unplugged or switched off. Check it, and join again.");
    this.reader = setInterval(() => this.read(), READ_EVERY_MS);
    this.show({ stage: "on" });
    this.gate();
    this.resumeSound();
    this.enter();
  }

  private enter(): void {
    const { room, headset } = this;
    if (!room || !headset) return;
    ask(room, { type: "join", scope: settings.value.scope, muted: this.state.muted }).catch(
      (error: unknown) => {
        // A lost connection is no refusal: the next one joins again.
        if (room.connection.isOpen && this.room === room && this.headset === headset)
          this.leave(reasonOf(error));
      },
    );
  }

  private follow(members: VoiceMember[]): void {
    const { room, headset } = this;
    const own = headset && members.find(({ connection }) => connection === room?.sessionId);
    if (this.mesh?.ownId !== own?.id) {
      this.mesh?.close();
      this.mesh = own && room && headset && new Mesh(own.id, room, headset);
    }
    this.mesh?.follow(members.filter((other) => other !== own && other.channel === own?.channel));
    this.show({ members, own });
  }

  /** Nothing but silence leaves the page while the microphone's track is disabled. */
  private gate(): void {
    const held = this.holders.size > 0;
    const open = !this.state.muted && (held || !settings.value.pushToTalk);
    for (const track of this.headset?.microphone.getTracks() ?? []) track.enabled = open;
    this.show({ held });
  }

  private read(): void {
    const nowMs = performance.now();
    const running = this.context?.state === "running";
    this.show({
      neighbours: this.mesh?.read(nowMs) ?? [],
      speaking: this.ownSound?.isSpeech(nowMs) ?? false,
      // A context takes a moment to start, which is over by the time that anyone is connected.
      soundBlocked: !running && this.state.neighbours.some(({ reach }) => reach === "connected"),
    });
  }

  private show(changes: Partial<CallState>): void {
    const next = { ...this.state, ...changes };
    if (dequal(next, this.state)) return;
    this.state = next;
    for (const listener of this.listeners) listener();
  }
}

export const call = new Call();
