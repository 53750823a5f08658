import { ofUser, required, type Schema } from "./change.ts";

export async function createInvitationTables(schema: Schema): Promise<void> {
  await schema
    .createTable("invitation")
    .addColumn("toId", "text", ofUser)
    .addColumn("roomId", "text", required)
    .addColumn("fromId", "text", ofUser)
    .addColumn("roomName", "text", required)
    .addColumn("game", "text", required)
    .addColumn("sentAt", "text", required)
    .addPrimaryKeyConstraint("invitation_key", ["toId", "roomId"])
    .execute();
  await schema.createIndex("invitation_sentAt_idx").on("invitation").column("sentAt").execute();
  await schema.createIndex("invitation_fromId_idx").on("invitation").column("fromId").execute();
  await schema
    .createTable("notice")
    .addColumn("text", "text", required)
    .addColumn("postedAt", "text", required)
    .execute();
}
