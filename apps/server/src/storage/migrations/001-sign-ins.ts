import { type ColumnDefinitionBuilder, type CreateTableBuilder, sql } from "kysely";
import { ofUser, required, type Schema } from "./change.ts";

const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().unique();

function authTable(schema: Schema, name: string): CreateTableBuilder<string, string> {
  return schema
    .createTable(name)
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("createdAt", "text", required)
    .addColumn("updatedAt", "text", required);
}

/** The tables that better-auth expects, with our own columns and the queue of dismissals. */
export async function createAuthTables(schema: Schema): Promise<void> {
  await authTable(schema, "user")
    .addColumn("name", "text", required)
    .addColumn("email", "text", unique)
    .addColumn("emailVerified", "integer", required)
    .addColumn("image", "text")
    .addColumn("role", "text", required)
    .addColumn("nameKey", "text", required)
    .addColumn("bannedAt", "text")
    .execute();
  await authTable(schema, "session")
    .addColumn("userId", "text", ofUser)
    .addColumn("token", "text", unique)
    .addColumn("expiresAt", "text", required)
    .addColumn("ipAddress", "text")
    .addColumn("userAgent", "text")
    .execute();
  await authTable(schema, "account")
    .addColumn("userId", "text", ofUser)
    .addColumn("accountId", "text", required)
    .addColumn("providerId", "text", required)
    .addColumn("password", "text")
    .addColumn("accessToken", "text")
    .addColumn("refreshToken", "text")
    .addColumn("idToken", "text")
    .addColumn("accessTokenExpiresAt", "text")
    .addColumn("refreshTokenExpiresAt", "text")
    .addColumn("scope", "text")
    .execute();
  await authTable(schema, "verification")
    .addColumn("identifier", "text", required)
    .addColumn("value", "text", required)
    .addColumn("expiresAt", "text", required)
    .execute();
  await schema.createIndex("session_userId_idx").on("session").column("userId").execute();
  await schema.createIndex("session_expiresAt_idx").on("session").column("expiresAt").execute();
  await schema.createIndex("account_userId_idx").on("account").column("userId").execute();
  await schema.createIndex("verification_identifier_idx").on("verification").column("identifier").execute();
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
