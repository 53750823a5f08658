import { type RawBuilder, sql, type SqlBool } from "kysely";
import { z } from "zod";
import { pageQuery } from "../records/paging.ts";

const MAX_SEARCH_LENGTH = 100;

export const searchQuery = pageQuery.extend({
  search: z
    .string("Search for one piece of text.")
    .trim()
    .max(MAX_SEARCH_LENGTH, `A search can have ${MAX_SEARCH_LENGTH} characters at most.`)
    .regex(/^\P{Cc}*$/u, "A search cannot contain control characters.")
    .default(""),
});
export type Search = z.output<typeof searchQuery>;

/** The text is taken as it is: `%` and `_` match only themselves. */
export function contains(column: string, text: string): RawBuilder<SqlBool> {
  const pattern = `%${text.replace(/[!%_]/g, "!$&")}%`;
  return sql`lower(${sql.ref(column)}) like lower(${pattern}) escape '!'`;
}
