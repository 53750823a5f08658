import { ArenaInput } from "../protocol/arena.ts";

/** Colyseus queues a clone of every input. A schema's own `clone` cost a ninth of the server's time. */
export class QueuedInput extends ArenaInput {
  override clone(): this {
    const { thrust, pitch, yaw, roll, assist, allStop, aimYaw, aimPitch, fire, weapon } = this;
    const copy: InputFields = { thrust, pitch, yaw, roll, assist, allStop, aimYaw, aimPitch, fire, weapon };
    return copy as this;
  }
}

type InputFields = ReturnType<ArenaInput["toJSON"]>;

/** The part of Colyseus's input buffer that a seat reads. */
export interface InputQueue {
  readonly size: number;
  /** The timestamp of the input that `next` last returned. The client chose it. */
  readonly renderTime: number;
  next(): InputFields | undefined;
}
