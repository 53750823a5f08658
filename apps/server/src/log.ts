import { destination, type Logger, pino } from "pino";

export const LOG_LEVELS = ["info", "warn", "error", "silent"] as const;

/** An error's other fields can hold a request's body or a database's row, and so a password or a token. */
function withoutSecrets(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack, cause: cause === undefined ? undefined : withoutSecrets(cause) };
}

/** JSON lines on standard error. */
export function openLog(level: (typeof LOG_LEVELS)[number] = "info"): Logger {
  const formatters = { level: (label: string): object => ({ level: label }) };
  const serializers = { err: withoutSecrets };
  return pino({ level, formatters, serializers, timestamp: pino.stdTimeFunctions.isoTime }, destination(2));
}
