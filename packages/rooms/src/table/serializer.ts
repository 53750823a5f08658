import { SchemaSerializer } from "@colyseus/core";
import type { TableState } from "../protocol/table.ts";

export const MAX_BOX_BYTES = 128 * 1024;

/**
 * Colyseus never grows the buffer for a whole state, and corrupts a join that outgrows it. A table needs more than
 * other rooms: its box, 40 kB for a crowd, and as much again for the largest board.
 */
export class TableSerializer extends SchemaSerializer<TableState> {
  protected override fullEncodeBuffer = new Uint8Array(2 * MAX_BOX_BYTES);
}
