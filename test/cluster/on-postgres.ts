import { execFileSync } from "node:child_process";
import pg from "pg";
import { afterAll } from "vitest";
import { startPostgres } from "./postgres.ts";

// Run before a test file, this puts its `testServer` and its `sql` on PostgreSQL.
const server = await startPostgres();
afterAll(server.remove);
const url = await server.newDatabase();

/** SQLite's statement, with its names quoted and its values written in. */
function translated(statement, values) {
  let next = 0;
  const literal = (value) => (typeof value === "string" ? pg.escapeLiteral(value) : String(value));
  return statement.replace(/'[^']*'|\?|@\w+|\b(user|[a-z]+[A-Z]\w*)\b/g, (token) => {
    if (token === "?") return literal(values[next++]);
    if (token.startsWith("@")) return literal(values[0][token.slice(1)]);
    return token.startsWith("'") ? token : `"${token}"`;
  });
}

/** Through `psql`, because the tests expect the answer at once. */
function sql(statement, values) {
  const reads = statement.startsWith("select");
  const text = translated(statement, values);
  const input = reads ? `select coalesce(json_agg(found), '[]') from (${text}) as found` : text;
  const output = execFileSync(server.psql, [url, "-XAtq", "-v", "ON_ERROR_STOP=1"], { input });
  return reads ? JSON.parse(output) : undefined;
}

globalThis.postgres = { url, sql };
