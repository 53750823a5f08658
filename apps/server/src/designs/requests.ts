import { LEVELS, lineOfText } from "@wardroom/rooms";
import { MAX_DESIGN_ABOUT_LENGTH, MAX_DESIGN_TITLE_LENGTH, MAX_TRIAL_GAMES } from "@wardroom/rooms/protocol";
import { LIMITS, SOURCE_TOO_LARGE } from "@wardroom/skit";
import { z } from "zod";

const MAX_PATH_LENGTH = 200;
const MAX_BOTS = 16;

/** No part is empty, `.` or `..`, or has what a file system would read as more than a name. */
function isPlainPath(path: string): boolean {
  return path.split("/").every((part) => !/^\.{0,2}$|[\\:\p{Cc}\p{Cs}]/u.test(part));
}

const file = z.object({
  path: z
    .string("A file’s path must be text.")
    .max(MAX_PATH_LENGTH, `A file’s path can have ${MAX_PATH_LENGTH} characters at most.`)
    .endsWith(".skit", "A file’s name must end in .skit.")
    .refine(isPlainPath, "A file’s path must stay inside the design, as cards/swap.skit does."),
  text: z
    .string("A file’s text must be text.")
    .refine((text) => !text.includes("\0"), "A file cannot contain the NUL character."),
});

const files = z
  .array(z.unknown(), "A design is a list of files.")
  .min(1, "A design needs a file.")
  .max(LIMITS.files, `A design can have ${LIMITS.files} files at most.`)
  .pipe(z.array(file))
  .refine((all) => new Set(all.map(({ path }) => path)).size === all.length, "Two files have the same path.")
  .refine(
    (all) => all.reduce((bytes, { text }) => bytes + Buffer.byteLength(text), 0) <= LIMITS.sourceBytes,
    SOURCE_TOO_LARGE,
  );

export const draftRequest = z.object({
  title: lineOfText("A title", MAX_DESIGN_TITLE_LENGTH),
  about: z
    .string("A description must be text.")
    .trim()
    .pipe(z.literal("").or(lineOfText("A description", MAX_DESIGN_ABOUT_LENGTH)))
    .default(""),
  files,
});

export const saveRequest = draftRequest.extend({
  revision: z.int("Name the revision that you started from."),
});

export const publishRequest = z.object({ published: z.boolean() });

const gameCount = `A test has from 1 to ${MAX_TRIAL_GAMES} games.`;

export const trialRequest = z.object({
  files,
  games: z.int(gameCount).min(1, gameCount).max(MAX_TRIAL_GAMES, gameCount),
  bots: z
    .array(z.unknown())
    .min(1, "Give a level for each seat.")
    .max(MAX_BOTS, "That is too many bots.")
    .pipe(z.array(z.enum(LEVELS, `A bot’s level is one of: ${LEVELS.join(", ")}.`))),
});
