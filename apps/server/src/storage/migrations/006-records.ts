import type { Schema } from "./change.ts";

export async function createRecordTables(_schema: Schema): Promise<void> {}
