import { SchemaSerializer } from "@colyseus/core";
import { MAX_BOX_BYTES, type TableState } from "../protocol/table.ts";

/**
 * Colyseus never grows the buffer for a whole state, and corrupts a join that outgrows it. A table needs more than
 * other rooms: its box, 40 kB for a crowd, and as much again for the largest board.
 */
export class TableSerializer extends SchemaSerializer<TableState> {
  protected override fullEncodeBuffer = new Uint8Array(2 * MAX_BOX_BYTES);
}
