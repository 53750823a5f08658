import { ProtocolModifier } from "@colyseus/core";
import { decode, Metadata, OPERATION } from "@colyseus/schema";
import { ArenaInput } from "../protocol/arena.ts";

type FieldType = string | { quantized: { bits: number } };

/** Every field that is not quantised is a boolean or a `uint8`. */
const FIELD_BYTES = Object.values(Metadata.getFields(ArenaInput) as Record<string, FieldType>).map((type) =>
  typeof type === "string" ? 1 : type.quantized.bits / 8,
);

/**
 * Whether a frame is an optional timestamp followed by whole fields of `ArenaInput`, each set once at most.
 * The schema decoder trusts its input: it would log every stray byte, which is enough to stall the process.
 */
export function isSoundInputFrame(frame: Buffer): boolean {
  const cursor = { offset: 1 };
  if (frame.readUInt8(0) & ProtocolModifier.TIMED && !Number.isFinite(decode.number(frame, cursor)))
    return false;
  for (let fields = 0; cursor.offset < frame.length; fields++) {
    const bytes = FIELD_BYTES[frame.readUInt8(cursor.offset) & ~OPERATION.ADD];
    if (bytes === undefined || fields === FIELD_BYTES.length) return false;
    cursor.offset += 1 + bytes;
  }
  return cursor.offset === frame.length;
}
