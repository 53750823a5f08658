import { Protocol, SchemaSerializer } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import type { RoomState } from "./protocol/room.ts";

/** For its key and its header. */
const BYTES_PER_TEXT = 64;

/**
 * Colyseus never grows the buffer for a whole state, and corrupts a join that outgrows it. This has what any room
 * needs for its crowd, and room for a game's texts, which grow with its design and its moves.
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
    if (needed > this.fullEncodeBuffer.length) {
      this.fullEncodeBuffer = new Uint8Array(needed);
      this.fullEncodeBuffer[0] = Protocol.ROOM_STATE;
      this.needFullEncode = true;
    }
    return super.getFullState(...request);
  }
}
