import type { z } from "zod";

export type RefusalCode =
  | "invalid"
  | "unauthorized"
  | "forbidden"
  | "password"
  | "damaged"
  | "not_found"
  | "full"
  | "stale"
  | "too_large"
  | "too_many";

/** A request that was understood and turned down. The message is a sentence for the player. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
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
