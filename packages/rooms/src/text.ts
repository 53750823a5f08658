import { z } from "zod";
import { MAX_ROOM_NAME_LENGTH } from "./protocol/room.ts";

/** Control characters, and the marks that would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

/** One line of someone's text, in one Unicode form and with its spaces tidied. */
export function lineOfText(what: string, maxLength: number): z.ZodString {
  return z
    .string(`${what} must be text.`)
    .overwrite((text) => text.normalize("NFC").replace(/\s+/g, " ").trim())
    .regex(VISIBLE, `${what} cannot be empty.`)
    .refine(
      (text) => Array.from(text).length <= maxLength,
      `${what} can have ${maxLength} characters at most.`,
    )
    .refine((text) => !UNPRINTABLE.test(text), `${what} cannot contain control characters.`);
}

export const roomName = lineOfText("A room's name", MAX_ROOM_NAME_LENGTH);
