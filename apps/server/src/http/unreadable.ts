import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { RefusalCode } from "@wardroom/rooms";
import { httpRefusals } from "./errors.ts";

type Answer = [status: number, error: RefusalCode, message: string];

const ANSWERS: Record<string, Answer> = {
  HPE_HEADER_OVERFLOW: [431, "too_large", "The request’s address and headers are too large."],
  ERR_HTTP_REQUEST_TIMEOUT: [408, "invalid", "The request took too long to arrive."],
};
const NOT_HTTP: Answer = [400, "invalid", "That is not an HTTP request."];

/** Answers a request that never reaches Express. Node's own answer has no body. */
export function refuseUnreadable({ code = "" }: NodeJS.ErrnoException, socket: Duplex): void {
  // Node's own handler looks here too: nothing may be written into the middle of an answer.
  const { _httpMessage: answering } = socket as { _httpMessage?: { headersSent: boolean } | null };
  const known = ANSWERS[code] ?? (code.startsWith("HPE_") ? NOT_HTTP : undefined);
  if (known && socket.writable && !answering?.headersSent) {
    const [status, error, message] = known;
    const body = JSON.stringify({ error, message });
    const head = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
      "Connection: close",
      "Content-Type: application/json; charset=utf-8",
      `Content-Length: ${Buffer.byteLength(body)}`,
    ];
    httpRefusals.publish(error);
    socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  }
  socket.destroy();
}
