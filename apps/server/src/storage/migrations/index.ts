import type { Migration } from "kysely";
import { createAuthTables } from "./001-sign-ins.ts";
import { createResultTables } from "./002-results.ts";
import { createTableTables } from "./003-tables.ts";
import { createDesignTables } from "./004-designs.ts";
import { createPuzzleTables } from "./005-puzzles.ts";
import { createRecordTables } from "./006-records.ts";
import { createInvitationTables } from "./007-invitations.ts";
import { createSharedTables } from "./008-shared.ts";
import { migration } from "./change.ts";

/** Run in the order of their names. A released migration never changes: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-sign-ins": migration(createAuthTables),
  "002-results": migration(createResultTables),
  "003-tables": migration(createTableTables),
  "004-designs": migration(createDesignTables),
  "005-puzzles": migration(createPuzzleTables),
  "006-records": migration(createRecordTables),
  "007-invitations": migration(createInvitationTables),
  "008-shared": migration(createSharedTables),
};
