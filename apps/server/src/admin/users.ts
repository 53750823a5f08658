import type { AdminUser, Page } from "@wardroom/rooms/protocol";
import { z } from "zod";
import { nameKey } from "../accounts/names.ts";
import { RECORD } from "../accounts/users.ts";
import { pageOf } from "../records/paging.ts";
import type { Database } from "../storage/database.ts";
import { contains, searchQuery } from "./search.ts";

export const userQuery = searchQuery.extend({
  only: z.enum(["members", "guests", "banned"], "Show only members, guests or banned.").optional(),
});

/** By part of a name or a whole id, newest first. */
export function findUsers(
  db: Database,
  { search, only, page }: z.output<typeof userQuery>,
): Promise<Page<AdminUser>> {
  let users = db
    .selectFrom("user")
    .select(RECORD)
    .where((is) => is.or([contains("nameKey", nameKey(search)), is("id", "=", search)]))
    .orderBy("createdAt", "desc")
    .orderBy("id");
  if (only === "banned") users = users.where("bannedAt", "is not", null);
  else if (only) users = users.where("role", only === "guests" ? "=" : "!=", "guest");
  return pageOf(page, (limit, offset) => users.limit(limit).offset(offset).execute());
}
