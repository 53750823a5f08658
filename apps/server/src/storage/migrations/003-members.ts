import type { Schema } from "./change.ts";

export async function addMembers(schema: Schema): Promise<void> {
  await Promise.resolve(schema);
}
