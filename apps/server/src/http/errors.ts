import { channel } from "node:diagnostics_channel";
import { Refusal, type RefusalCode } from "@wardroom/rooms";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";

export const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  password: 403,
  damaged: 422,
  not_found: 404,
  full: 409,
  stale: 409,
  outdated: 409,
  unavailable: 503,
  too_large: 413,
  too_many: 429,
};

/** Carries the `error` of each answer that has one, to whoever counts them. */
export const httpRefusals = channel("wardroom:http:refusal");

/** Express and its body parser mark the client's own faults with a 4xx `status`. */
function isClientFault(error: unknown): error is Error & { status: number } {
  return (
    error instanceof Error && "status" in error && typeof error.status === "number" && error.status < 500
  );
}

function sentenceFor({ message, limit }: Error & { limit?: number }): string {
  return limit ? `A request’s body can have ${limit / 1024} kB at most.` : `Bad request: ${message}`;
}

/** Every error leaves as `{error, message}`, and the server's own faults say nothing of their cause. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express knows an error handler by its four parameters.
  return (error: unknown, _request, response, _next) => {
    function refuse(status: number, code: string, message: string): void {
      httpRefusals.publish(code);
      response.status(status).json({ error: code, message });
    }
    if (response.headersSent) {
      log.error({ err: error }, "An answer broke off");
      response.destroy();
    } else if (error instanceof Refusal) {
      refuse(STATUS[error.code], error.code, error.message);
    } else if (isClientFault(error)) {
      refuse(error.status, error.status === 413 ? "too_large" : "invalid", sentenceFor(error));
    } else {
      log.error({ err: error }, "A request failed");
      refuse(500, "internal", "The server could not do that.");
    }
  };
}
