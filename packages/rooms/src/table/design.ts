import { z } from "zod";
import type { DesignDraft, DesignFile } from "../protocol/design.ts";
import { Refusal } from "../refusal.ts";

/** A playable design. As JSON it crosses to a worker for the price of copying one string. */
export interface CompiledDesign {
  game: string;
  /** Only those that it uses. */
  files: DesignFile[];
  json: string;
}

export interface Designs {
  /** It refuses an id that it does not know. */
  find(id: string): Promise<DesignDraft>;
  /** Off the event loop. It refuses an unplayable design as `invalid`, with the place and the reason. */
  compile(files: readonly DesignFile[]): Promise<CompiledDesign>;
}

/** A table's own copy, which nothing that its author does later can change. */
export interface TableDesign {
  id: string;
  copy: DesignDraft;
  json: string;
}

const storedCopy = z.object({
  id: z.string(),
  copy: z.object({
    title: z.string(),
    about: z.string(),
    files: z.array(z.object({ path: z.string(), text: z.string() })),
  }),
});

export async function copyDesign(designs: Designs, id: string, forGame: string): Promise<TableDesign> {
  const { title, about, files: saved } = await designs.find(id);
  const { game, files, json } = await designs.compile(saved);
  checkGameOf(game, forGame);
  return { id, copy: { title, about, files }, json };
}

export function checkGameOf(designsGame: string, game: string): void {
  if (designsGame !== game)
    throw new Refusal("invalid", `That is a design for ${designsGame}, not for ${game}.`);
}

/** Only the source is stored, so that a table outlives any change to what it compiles to. */
export function storedForm({ id, copy }: TableDesign): string {
  return JSON.stringify({ id, copy });
}

export async function reviveDesign(
  designs: Designs,
  stored: string | null,
): Promise<TableDesign | undefined> {
  if (stored === null) return undefined;
  const { id, copy } = storedCopy.parse(JSON.parse(stored));
  return { id, copy, json: (await designs.compile(copy.files)).json };
}
