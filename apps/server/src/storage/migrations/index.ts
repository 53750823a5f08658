import type { Migration } from "kysely";
import { createAuthTables } from "./001-sign-ins.ts";
import { createResultTables } from "./002-results.ts";
import { createTableTables } from "./003-tables.ts";
import { createDesignTables } from "./004-designs.ts";
import { createPuzzleTables } from "./005-puzzles.ts";
import { createRecordTables } from "./006-records.ts";
import { createInvitationTables } from "./007-invitations.ts";
import { atomic } from "./change.ts";

/** Run in the order of their names. A released migration never changes: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-sign-ins": atomic(createAuthTables),
  "002-results": atomic(createResultTables),
  "003-tables": atomic(createTableTables),
  "004-designs": atomic(createDesignTables),
  "005-puzzles": atomic(createPuzzleTables),
  "006-records": atomic(createRecordTables),
  "007-invitations": atomic(createInvitationTables),
};
