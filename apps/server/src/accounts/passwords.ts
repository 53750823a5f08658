import { z } from "zod";

/** In characters. */
export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

export const anyPassword = z.string("A password must be text.");

export const newPassword = anyPassword
  .refine(
    (text) => Array.from(text).length >= PASSWORD_LENGTH.min,
    `A password needs at least ${PASSWORD_LENGTH.min} characters.`,
  )
  .refine(
    (text) => Array.from(text).length <= PASSWORD_LENGTH.max,
    `A password can have ${PASSWORD_LENGTH.max} characters at most.`,
  )
  // The page's field could never send one, so its owner would be locked out.
  .refine((text) => !/\p{Cc}/u.test(text), "A password cannot contain line breaks or control characters.");
