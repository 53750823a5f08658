import { type Directory, post, Refusal } from "@wardroom/rooms";
import type { Invitation, User } from "@wardroom/rooms/protocol";
import { guestsNamed, memberNamed, userWithId } from "../accounts/users.ts";
import type { Database } from "../storage/database.ts";

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
const MOST_SHOWN = 20;
/** So that one person cannot push everyone else's out of sight. */
const MOST_FROM_ONE_PERSON = 3;

export type Invitee = { name: string } | { userId: string };

/** Invitations wait for their person until they come, decline, or the room is gone. */
export class Invitations {
  constructor(
    private readonly db: Database,
    private readonly directory: Directory,
  ) {}

  async send(from: User, roomId: string, invitee: Invitee): Promise<{ to: User; online: boolean }> {
    const online = new Set((await this.directory.lobby.online()).map(({ id }) => id));
    const { id, name } = await this.find(invitee, online, from);
    const { name: roomName, game } = await this.directory.invite(from, roomId, id);
    const sent = { fromId: from.id, roomName, game, sentAt: new Date().toISOString() };
    await this.db
      .insertInto("invitation")
      .values({ toId: id, roomId, ...sent })
      .onConflict((conflict) => conflict.columns(["toId", "roomId"]).doUpdateSet(sent))
      .execute();
    const theirs = this.db.selectFrom("invitation").where("toId", "=", id).where("fromId", "=", from.id);
    await this.db
      .deleteFrom("invitation")
      .where("toId", "=", id)
      .where("fromId", "=", from.id)
      .where(
        "roomId",
        "not in",
        theirs.select("roomId").orderBy("sentAt", "desc").limit(MOST_FROM_ONE_PERSON),
      )
      .execute();
    nudge(id);
    return { to: { id, name }, online: online.has(id) };
  }

  /** Newest first. */
  async waitingFor({ id }: User): Promise<Invitation[]> {
    const rows = await this.db
      .selectFrom("invitation")
      .innerJoin("user", "user.id", "invitation.fromId")
      .select(["roomId", "roomName", "game", "sentAt", "fromId", "user.name as fromName"])
      .where("toId", "=", id)
      .where("user.bannedAt", "is", null)
      .orderBy("sentAt", "desc")
      .limit(MOST_SHOWN)
      .execute();
    const waiting: Invitation[] = [];
    for (const { fromId, fromName, ...row } of rows) {
      if (Date.now() - Date.parse(row.sentAt) < KEPT_MS && (await this.directory.exists(row.roomId)))
        waiting.push({ ...row, from: { id: fromId, name: fromName } });
      else await this.remove(id, row.roomId);
    }
    return waiting;
  }

  /** Looking first keeps an ordinary join from taking the write lock. */
  async settle({ id }: User, roomId: string): Promise<void> {
    const theirs = this.db.selectFrom("invitation").select("roomId").where("toId", "=", id);
    if (!(await theirs.where("roomId", "=", roomId).executeTakeFirst())) return;
    await this.remove(id, roomId);
    nudge(id);
  }

  private async remove(toId: string, roomId: string): Promise<void> {
    await this.db.deleteFrom("invitation").where("toId", "=", toId).where("roomId", "=", roomId).execute();
  }

  /** Guests may share a name. One who is online is then the one that is meant. */
  private async find(invitee: Invitee, online: ReadonlySet<string>, asker: User): Promise<User> {
    const { db } = this;
    const named =
      "userId" in invitee
        ? [await userWithId(db, invitee.userId)]
        : [await memberNamed(db, invitee.name), ...(await guestsNamed(db, invitee.name))];
    const welcome = named.flatMap((user) => (user && !user.bannedAt ? user : []));
    const others = welcome.filter(({ id }) => id !== asker.id);
    const present = others.filter(({ id }) => online.has(id));
    const [user, ...namesakes] = present.length > 0 ? present : others;
    if (!user && welcome.length > 0) throw new Refusal("invalid", "That is you.");
    if (!user) throw new Refusal("not_found", "Nobody here has that name. Send them the link instead.");
    if (namesakes.length > 0)
      throw new Refusal("invalid", "Several guests have that name. Send yours the link instead.");
    return user;
  }
}

function nudge(userId: string): void {
  post({ userId, type: "invitationsChanged", message: {} });
}
