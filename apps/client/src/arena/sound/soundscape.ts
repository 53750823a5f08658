import type { Bridge } from "../bridge.ts";

export class Soundscape {
  constructor(readonly bridge: Bridge) {}
  update(): void {}
  dispose(): void {}
}
