import { isAscii } from "node:buffer";
import type { Socket } from "node:net";
import { CloseCode, Protocol } from "@colyseus/core";
import { decode } from "@colyseus/schema";
import { isSoundInputFrame } from "@wardroom/rooms";
import { WebSocket } from "ws";

const PROTOCOL_CODE_MASK = 0x1f;
/** MessagePack's mark of a string of up to 31 bytes, to which its length is added. */
const SHORT_STRING = 0xa0;
/**
 * Inputs come 30 a second, and a few seconds' worth at once after a stall. Pings count too. Colyseus's own limit
 * goes deaf to the socket, and closes it only when the time for reconnecting has run out.
 */
const MAX_FRAMES_PER_SECOND = 200;
/** A few of the largest states. A client that does not read would otherwise fill the server's memory. */
const MAX_UNREAD_BYTES = 1024 * 1024;

/** Stands between a client and Colyseus's decoders, which trust what they are given. */
export class GuardedSocket extends WebSocket {
  /** What it runs over. */
  stream: Socket | undefined;
  private frames = 0;
  private countedFromMs = -Infinity;

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event !== "message" && event !== "ping" && event !== "pong") return super.emit(event, ...details);
    const frames = this.countFrame();
    if (frames > 2 * MAX_FRAMES_PER_SECOND || this.bufferedAmount > MAX_UNREAD_BYTES) {
      // A closing handshake would leave it free to go on sending.
      this.terminate();
      return false;
    }
    if (frames > MAX_FRAMES_PER_SECOND) this.close(CloseCode.WITH_ERROR, "Too many messages.");
    if (this.readyState !== WebSocket.OPEN) return false;
    try {
      if (event !== "message" || isAcceptable(details[0] as Buffer)) return super.emit(event, ...details);
    } catch {
      // A frame that breaks a decoder ends its own connection, not the process.
    }
    this.close(CloseCode.WITH_ERROR, "That message is malformed.");
    return false;
  }

  /** `ws` has several forms of this, and each is passed on as it came. */
  override send(data: unknown, ...rest: unknown[]): void {
    if (this.bufferedAmount > MAX_UNREAD_BYTES) return this.terminate();
    // Colyseus uses its buffers again, so a frame that waits must be a copy.
    const frame = data instanceof Uint8Array && this.holdsBack(data) ? Buffer.from(data) : data;
    super.send(...([frame, ...rest] as Parameters<WebSocket["send"]>));
  }

  /** A table's patch is followed at once by its log and its acknowledgement, so all three leave in one write. */
  private holdsBack(frame: Uint8Array): boolean {
    const { stream } = this;
    if (!stream) return false;
    if (frame[0] === Protocol.ROOM_STATE_PATCH) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return stream.writableCorked > 0;
  }

  /** How many frames have come in this second. */
  private countFrame(): number {
    const nowMs = performance.now();
    if (nowMs - this.countedFromMs >= 1000) [this.frames, this.countedFromMs] = [0, nowMs];
    return ++this.frames;
  }
}

/** The decoder prints a line for every byte of a message's name that is not UTF-8. */
function isPlainNameAt(frame: Buffer, offset: number): boolean {
  const length = frame.readUInt8(offset) - SHORT_STRING;
  return length > 0 && length < 32 && isAscii(frame.subarray(offset + 1, offset + 1 + length));
}

function isAcceptable(frame: Buffer): boolean {
  const code = frame.readUInt8(0) & PROTOCOL_CODE_MASK;
  // Colyseus believes an unreliable input's count, so ten bytes can stall the process for seconds.
  if (code === Protocol.ROOM_INPUT_UNRELIABLE) return false;
  if (code === Protocol.ROOM_DATA || code === Protocol.ROOM_DATA_BYTES) return isPlainNameAt(frame, 1);
  if (code === Protocol.ROOM_REQUEST) {
    const cursor = { offset: 1 };
    decode.number(frame, cursor);
    return isPlainNameAt(frame, cursor.offset);
  }
  return code !== Protocol.ROOM_INPUT_RELIABLE || isSoundInputFrame(frame);
}
