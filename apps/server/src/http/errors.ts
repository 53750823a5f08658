import { Refusal, type RefusalCode } from "@wardroom/rooms";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";

const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  password: 403,
  damaged: 422,
  not_found: 404,
  full: 409,
  stale: 409,
  too_large: 413,
  too_many: 429,
};

/** Express and its body parser mark the client's own faults with a 4xx `status`. */
function isClientFault(error: unknown): error is Error & { status: number } {
  return (
    error instanceof Error && "status" in error && typeof error.status === "number" && error.status < 500
  );
}

/** Every error leaves as `{error, message}`, and the server's own faults say nothing of their cause. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) {
      next(error);
    } else if (error instanceof Refusal) {
      response.status(STATUS[error.code]).json({ error: error.code, message: error.message });
    } else if (isClientFault(error)) {
      response.status(error.status).json({ error: "invalid", message: `Bad request: ${error.message}` });
    } else {
      log.error(error);
      response.status(500).json({ error: "internal", message: "The server could not do that." });
    }
  };
}
