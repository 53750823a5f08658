import { createHash } from "node:crypto";
import { type FileHandle, open, stat } from "node:fs/promises";
import { isMissing } from "../text-file.ts";

const MAGIC = Buffer.from("SQLite format 3\0");
const HEADER_BYTES = 100;
const PAGE_SIZE_AT = 16;
const PAGE_COUNT_AT = 28;
/** SQLite leaves these two fields of its header to the application: `user_version` and `application_id`. */
const CHECKSUM_AT = 60;
const MARK_AT = 68;
const FIELD_BYTES = 4;
const MARK = Buffer.from("Ward");

/** Of every byte but its own. SQLite's integrity check would not notice a changed value. */
async function checksumOf(file: FileHandle): Promise<Buffer> {
  const hash = createHash("sha256");
  for (const span of [{ start: 0, end: CHECKSUM_AT - 1 }, { start: CHECKSUM_AT + FIELD_BYTES }]) {
    for await (const chunk of file.createReadStream({ ...span, autoClose: false }))
      hash.update(chunk as Buffer);
  }
  return hash.digest().subarray(0, FIELD_BYTES);
}

/** Marks a closed SQLite file as a backup. */
export async function seal(path: string): Promise<void> {
  const file = await open(path, "r+");
  try {
    await file.write(MARK, 0, FIELD_BYTES, MARK_AT);
    await file.write(await checksumOf(file), 0, FIELD_BYTES, CHECKSUM_AT);
  } finally {
    await file.close();
  }
}

async function faultIn(file: FileHandle, size: number): Promise<string | undefined> {
  if (size === 0) return "It is empty.";
  const { buffer: header } = await file.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0);
  const field = (at: number): Buffer => header.subarray(at, at + FIELD_BYTES);
  const known = Math.min(size, MAGIC.length);
  if (!header.subarray(0, known).equals(MAGIC.subarray(0, known))) return "It is not a Wardroom backup.";
  if (size < HEADER_BYTES) return `It is truncated: only ${size} bytes are there.`;
  if (!field(MARK_AT).equals(MARK))
    return 'It is a SQLite database, but not one that "wardroom backup" made.';
  const whole = header.readUInt16BE(PAGE_SIZE_AT) * header.readUInt32BE(PAGE_COUNT_AT);
  if (size < whole) return `It is truncated: only ${size} of its ${whole} bytes are there.`;
  if (!field(CHECKSUM_AT).equals(await checksumOf(file)))
    return "It is damaged: its checksum does not match.";
  return undefined;
}

/** Throws, with the cause, unless the file is a backup just as it was written. */
export async function checkSeal(path: string): Promise<void> {
  const stats = await stat(path).catch((cause: unknown) => {
    throw isMissing(cause) ? new Error("There is no such file.", { cause }) : cause;
  });
  if (!stats.isFile()) throw new Error("It is not an ordinary file.");
  const file = await open(path, "r");
  const fault = await faultIn(file, stats.size).finally(() => file.close());
  if (fault) throw new Error(fault);
}
