import { Protocol, SchemaSerializer } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import type { TableState } from "../protocol/table.ts";

/** For its key and its header. */
const BYTES_PER_TEXT = 64;

function bytesOfGame({ box, shared, secrets }: TableState): number {
  const texts = [box, ...shared.values(), ...Array.from(secrets.values(), ({ own }) => own ?? "")];
  return texts.reduce((sum, text) => sum + BYTES_PER_TEXT + Buffer.byteLength(text), 0);
}

/**
 * Colyseus never grows the buffer for a whole state, and corrupts a join that outgrows it. A table needs what any room
 * does for its crowd, and room for a game that may grow with every move.
 */
export class TableSerializer extends SchemaSerializer<TableState> {
  override getFullState(...request: Parameters<SchemaSerializer<TableState>["getFullState"]>): Uint8Array {
    const needed = Encoder.BUFFER_SIZE + bytesOfGame(this.encoder.state);
    if (needed > this.fullEncodeBuffer.length) {
      this.fullEncodeBuffer = new Uint8Array(needed);
      this.fullEncodeBuffer[0] = Protocol.ROOM_STATE;
      this.needFullEncode = true;
    }
    return super.getFullState(...request);
  }
}
