import { Protocol, SchemaSerializer } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import type { RoomState } from "./protocol/room.ts";

/** For its key and its header. */
const BYTES_PER_TEXT = 64;

/**
 * Colyseus keeps one buffer for a room's whole state, never grows it, and corrupts a join that outgrows it. Here each
 * join has its own, with room for any crowd and for a game's texts, which grow with its design and its moves.
 */
export class RoomySerializer<State extends RoomState> extends SchemaSerializer<State> {
  constructor(private readonly textsOf: (state: State) => string[]) {
    super();
  }

  override getFullState(...request: Parameters<SchemaSerializer<State>["getFullState"]>): Uint8Array {
    const needed = this.textsOf(this.encoder.state).reduce(
      (sum, text) => sum + BYTES_PER_TEXT + Buffer.byteLength(text),
      Encoder.BUFFER_SIZE,
    );
    this.fullEncodeBuffer = new Uint8Array(needed);
    this.fullEncodeBuffer[0] = Protocol.ROOM_STATE;
    this.needFullEncode = true;
    const whole = super.getFullState(...request);
    this.fullEncodeBuffer = this.fullEncodeCache = new Uint8Array(1);
    return whole;
  }
}
