import type { ArenaInput } from "../protocol/arena.ts";

/** The part of Colyseus's input buffer that a seat reads. */
export interface InputQueue {
  readonly size: number;
  /** The timestamp of the input that `next` last returned. The client chose it. */
  readonly renderTime: number;
  next(): ArenaInput | undefined;
}
