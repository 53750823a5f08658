import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from "kysely";

type Schema = Kysely<unknown>["schema"];

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().unique();
const ownedByUser = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("user.id").onDelete("cascade");

function authTable(schema: Schema, name: string): CreateTableBuilder<string, string> {
  return schema
    .createTable(name)
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("createdAt", "timestamptz", required)
    .addColumn("updatedAt", "timestamptz", required);
}

/** The tables that better-auth expects, with its `anonymous` plugin. */
async function createAuthTables(schema: Schema): Promise<void> {
  await authTable(schema, "user")
    .addColumn("name", "text", required)
    .addColumn("email", "text", unique)
    .addColumn("emailVerified", "boolean", required)
    .addColumn("image", "text")
    .addColumn("isAnonymous", "boolean")
    .execute();
  await authTable(schema, "session")
    .addColumn("userId", "text", ownedByUser)
    .addColumn("token", "text", unique)
    .addColumn("expiresAt", "timestamptz", required)
    .addColumn("ipAddress", "text")
    .addColumn("userAgent", "text")
    .execute();
  await authTable(schema, "account")
    .addColumn("userId", "text", ownedByUser)
    .addColumn("accountId", "text", required)
    .addColumn("providerId", "text", required)
    .addColumn("password", "text")
    .addColumn("accessToken", "text")
    .addColumn("refreshToken", "text")
    .addColumn("idToken", "text")
    .addColumn("accessTokenExpiresAt", "timestamptz")
    .addColumn("refreshTokenExpiresAt", "timestamptz")
    .addColumn("scope", "text")
    .execute();
  await authTable(schema, "verification")
    .addColumn("identifier", "text", required)
    .addColumn("value", "text", required)
    .addColumn("expiresAt", "timestamptz", required)
    .execute();
  await schema.createIndex("session_userId_idx").on("session").column("userId").execute();
  await schema.createIndex("account_userId_idx").on("account").column("userId").execute();
  await schema.createIndex("verification_identifier_idx").on("verification").column("identifier").execute();
}

async function createResultTables(schema: Schema): Promise<void> {
  await schema
    .createTable("result")
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("roomId", "text", required)
    .addColumn("game", "text", required)
    .addColumn("endedAt", "text", required)
    .addColumn("details", "text", required)
    .execute();
  await schema
    .createTable("resultSeat")
    .addColumn("resultId", "text", (column) => column.notNull().references("result.id").onDelete("cascade"))
    .addColumn("seat", "integer", required)
    .addColumn("userId", "text", (column) => column.references("user.id").onDelete("set null"))
    .addColumn("name", "text", required)
    .addColumn("won", "integer", required)
    .addColumn("score", "integer", required)
    .addPrimaryKeyConstraint("resultSeat_key", ["resultId", "seat"])
    .execute();
  await schema.createIndex("resultSeat_userId_idx").on("resultSeat").column("userId").execute();
}

/** Kysely runs SQLite's migrations outside a transaction, where a crash would leave half of one. */
function atomic(change: (schema: Schema) => Promise<void>): Migration {
  return {
    up: (db: Kysely<unknown>) =>
      db.isTransaction ? change(db.schema) : db.transaction().execute(({ schema }) => change(schema)),
  };
}

/** Run in the order of their names. A released migration never changes: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-sign-ins": atomic(createAuthTables),
  "002-results": atomic(createResultTables),
};
