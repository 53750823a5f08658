import type { Client } from "@colyseus/core";
import { z } from "zod";
import { Allowance, Allowances } from "./allowance.ts";
import type { Dismissal } from "./dismissal.ts";
import { identityOf } from "./guarded-room.ts";
import { type Channel, CHAT_LINES_KEPT, type ChatLine, MAX_CHAT_LENGTH, type User } from "./protocol/room.ts";
import { Refusal } from "./refusal.ts";
import { lineOfText } from "./text.ts";

const BURST_LINES = 8;
const LINES_PER_SECOND = 1;
/** Each line is sent to everyone, and a new guest costs nothing. */
const ROOM_BURST_LINES = 100;
const ROOM_LINES_PER_SECOND = 10;

export const chatRequest = z.object({
  text: lineOfText("A message", MAX_CHAT_LENGTH),
  to: z.enum(["room", "crew"]).default("room"),
});

interface Entry {
  line: ChatLine;
  /** Fixed when the line is said, so that joining a crew shows nothing of its past. */
  audience: ReadonlySet<string> | "everyone";
}

/** A room's chat. It stays out of the state, which everyone receives whole. */
export class Chat {
  private entries: Entry[] = [];
  private readonly allowances = new Allowances<string>(BURST_LINES, LINES_PER_SECOND);
  private readonly roomAllowance = new Allowance(ROOM_BURST_LINES, ROOM_LINES_PER_SECOND);
  private linesSaid = 0;

  constructor(private readonly clients: readonly Client[]) {}

  say(from: User, to: Channel, text: string, audience: Entry["audience"]): void {
    if (!this.allowances.spend(from.id))
      throw new Refusal("too_many", "You are sending messages too quickly.");
    if (!this.roomAllowance.spend()) throw new Refusal("too_many", "Too many people are talking. Try again.");

    const entry = { line: { id: ++this.linesSaid, from, to, text }, audience };
    this.entries.push(entry);
    if (this.entries.length > CHAT_LINES_KEPT) this.entries.shift();
    for (const client of this.clients) {
      if (mayHear(client, entry)) client.send("chat", entry.line);
    }
  }

  /** A ban takes its user's lines off every page. */
  heed({ userId, why }: Dismissal): void {
    if (why !== "banned" || !this.entries.some(({ line }) => line.from.id === userId)) return;
    this.entries = this.entries.filter(({ line }) => line.from.id !== userId);
    for (const client of this.clients) this.catchUp(client);
  }

  catchUp(client: Client): void {
    const heard = this.entries.filter((entry) => mayHear(client, entry));
    client.send(
      "chatHistory",
      heard.map((entry) => entry.line),
    );
  }
}

function mayHear(client: Client, { audience }: Entry): boolean {
  return audience === "everyone" || audience.has(identityOf(client).user.id);
}
