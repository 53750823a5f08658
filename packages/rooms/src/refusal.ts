import type { z } from "zod";

export const REFUSAL_CODES = [
  "invalid",
  "unauthorized",
  "forbidden",
  "password",
  "damaged",
  "not_found",
  "full",
  "stale",
  "outdated",
  "unavailable",
  "too_large",
  "too_many",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** A request that was understood and turned down. The message is a sentence for the player. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

/** A result or a refusal as plain data, which can cross from another process. */
export type Verdict<Value> = { value: Value } | { code: RefusalCode; message: string };

export async function verdictOf<Value>(work: () => Value | Promise<Value>): Promise<Verdict<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    throw error;
  }
}

export function accept<Value>(verdict: Verdict<Value>): Value {
  if ("code" in verdict) throw new Refusal(verdict.code, verdict.message);
  return verdict.value;
}

export function parse<Value>(shape: z.ZodType<Value>, input: unknown): Value {
  const parsed = shape.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (!issue) throw parsed.error;
  // Our own messages are whole sentences. Zod's need the field's name to make sense.
  const named = issue.message.endsWith(".") || issue.path.length === 0;
  throw new Refusal("invalid", named ? issue.message : `${issue.path.join(".")}: ${issue.message}`);
}
