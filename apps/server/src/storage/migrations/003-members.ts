import { sql } from "kysely";
import { required, type Schema } from "./change.ts";

export async function addMembers(schema: Schema): Promise<void> {
  const user = schema.alterTable("user");
  await user.dropColumn("isAnonymous").execute();
  await user.addColumn("role", "text", (column) => column.notNull().defaultTo("guest")).execute();
  await user.addColumn("nameKey", "text").execute();
  await user.addColumn("bannedAt", "text").execute();
  await schema.createIndex("user_nameKey_idx").on("user").columns(["nameKey", "role"]).execute();
  // Guests may share a name.
  await schema
    .createIndex("user_memberName_idx")
    .on("user")
    .column("nameKey")
    .unique()
    .where(sql.ref("role"), "!=", "guest")
    .execute();
  await schema
    .createTable("dismissal")
    .addColumn("userId", "text", required)
    .addColumn("signInId", "text")
    .addColumn("why", "text", required)
    .execute();
}
