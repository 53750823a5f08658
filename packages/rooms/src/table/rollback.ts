import type { User } from "../protocol/room.ts";
import { NO_ROLLBACK, type TableState } from "../protocol/table.ts";
import { Refusal } from "../refusal.ts";
import type { Seats } from "../seats.ts";

/** A request to roll back, while it waits for the other people playing. A seat that a bot covers has no say. */
export class RollbackVote {
  private proposerId = "";
  /** What it was proposed on. Any move or change of seats ends it. */
  private basis = "";

  constructor(
    private readonly state: TableState,
    private readonly seats: Seats,
  ) {}

  get open(): boolean {
    return this.state.rollback.to !== NO_ROLLBACK;
  }

  get carried(): boolean {
    return this.open && this.state.rollback.waitingFor.size === 0;
  }

  propose(user: User, to: number): void {
    const { rollback, moves, movesAreFinal } = this.state;
    if (movesAreFinal) throw new Refusal("forbidden", "This kind of game cannot be rolled back.");
    if (this.open) throw new Refusal("forbidden", `${rollback.by} has already asked to roll back.`);
    if (to < 0 || to >= moves) throw new Refusal("invalid", "Choose a move before the latest one.");
    [this.proposerId, this.basis] = [user.id, this.situation()];
    rollback.assign({ to, by: user.name, refusedBy: "" });
    for (const { userId, name, covered } of this.seats.all) {
      if (userId && userId !== user.id && !covered) rollback.waitingFor.set(userId, name);
    }
  }

  /** Any player's no ends it, the proposer's too. */
  answer(user: User, agree: boolean): void {
    if (!this.open) throw new Refusal("forbidden", "Nobody is asking to roll back.");
    if (user.id !== this.proposerId && !this.seats.people.includes(user.id)) {
      throw new Refusal("forbidden", "Only the people playing have a say.");
    }
    const { rollback } = this.state;
    if (agree) {
      if (rollback.waitingFor.has(user.id)) rollback.waitingFor.delete(user.id);
      return;
    }
    this.end();
    if (user.id !== this.proposerId) rollback.refusedBy = user.name;
  }

  follow(): void {
    if ((this.open || this.state.rollback.refusedBy) && this.situation() !== this.basis) this.end();
  }

  end(): void {
    const { rollback } = this.state;
    rollback.assign({ to: NO_ROLLBACK, by: "", refusedBy: "" });
    for (const userId of [...rollback.waitingFor.keys()]) rollback.waitingFor.delete(userId);
  }

  private situation(): string {
    return JSON.stringify([this.state.moves, this.seats.records]);
  }
}
