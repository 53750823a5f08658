import type { Room } from "@colyseus/sdk";
import type { Invitation, Notice, Post } from "@wardroom/rooms/protocol";
import { createContext } from "react";
import { api } from "../shell/api.ts";

export interface Letters {
  notice: Notice | null;
  invitations: readonly Invitation[];
}

export const NO_LETTERS: Letters = { notice: null, invitations: [] };

/** Keeps one user's invitations and the server's notice up to date, through whichever room the page is in. */
export class Inbox {
  /** Answers can overtake each other, so only the last that was asked for counts. */
  private readonly asked = { notice: 0, invitations: 0 };

  constructor(private readonly deliver: (letters: Partial<Letters>) => void) {}

  listen(room: Room): void {
    const fetchInvitations = (): void => this.take("invitations", api("GET", "/invitations"));
    room.onMessage("invitationsChanged", fetchInvitations);
    room.onMessage<Post["notice"]>("notice", ({ notice }) => this.take("notice", Promise.resolve(notice)));
    fetchInvitations();
    this.take(
      "notice",
      api<Post["notice"]>("GET", "/notice").then(({ notice }) => notice),
    );
  }

  private take<Kind extends keyof Letters>(kind: Kind, answer: Promise<Letters[Kind]>): void {
    const number = ++this.asked[kind];
    answer.then(
      (value) => number === this.asked[kind] && this.deliver({ [kind]: value }),
      // The next connection asks again.
      () => undefined,
    );
  }
}

export const InboxContext = createContext<Inbox | undefined>(undefined);
