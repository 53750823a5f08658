import type { MapSchema } from "@colyseus/schema";
import type { Level } from "@wardroom/games";
import { SeatState, type User } from "./protocol/room.ts";
import { EMPTY_SEAT, type SeatRecord } from "./record.ts";
import { Refusal } from "./refusal.ts";

/** Who holds each seat. A seat belongs to a user or a bot, never to a connection. */
export class Seats {
  readonly all: SeatState[] = [];

  constructor(private readonly state: MapSchema<SeatState>) {}

  get records(): SeatRecord[] {
    return this.all.map(({ holder, userId, name, label, level, covered }) => ({
      holder,
      userId,
      name,
      label,
      level,
      covered,
    }));
  }

  /** The ids of the people who hold seats. */
  get people(): string[] {
    return [...new Set(this.all.flatMap(({ userId }) => userId || []))];
  }

  adopt(records: readonly SeatRecord[]): void {
    while (this.all.length > records.length) {
      this.all.pop();
      this.state.delete(String(this.all.length));
    }
    records.forEach((record, number) => {
      if (!this.all[number]) this.state.set(String(number), (this.all[number] = new SeatState()));
      this.at(number).assign(record);
    });
  }

  /** Empty seats go first, then bots, from the end. Nobody loses theirs. */
  resize(count: number): void {
    const { records } = this;
    for (const holder of ["nobody", "bot"]) {
      for (let number = records.length - 1; number >= 0 && records.length > count; number--) {
        if (records[number]?.holder === holder) records.splice(number, 1);
      }
    }
    if (records.length > count)
      throw new Refusal("forbidden", `People hold ${records.length} seats. Free one first.`);
    this.adopt(Array.from({ length: count }, (_, number) => records[number] ?? EMPTY_SEAT));
  }

  at(number: number): SeatState {
    const seat = this.all[number];
    if (!seat) throw new Refusal("invalid", `Seats here are numbered from 0 to ${this.all.length - 1}.`);
    return seat;
  }

  heldBy(userId: string): number[] {
    return this.all.flatMap((seat, number) => (seat.userId === userId ? number : []));
  }

  /** A person may take a bot's seat. `label` names who plays it, where several share one device. */
  sit(user: User, number: number, label: string): void {
    const seat = this.at(number);
    if (seat.userId !== user.id) this.refuseIfTaken(seat);
    seat.assign({ ...EMPTY_SEAT, holder: "person", userId: user.id, label });
    this.rename(user);
  }

  /** A label always stands beside the user's own name, so that it cannot pass for someone else's. */
  rename(user: User): void {
    for (const seat of this.all) {
      if (seat.userId === user.id) seat.name = seat.label ? `${seat.label} (with ${user.name})` : user.name;
    }
  }

  addBot(number: number, level: Level): void {
    const seat = this.at(number);
    this.refuseIfTaken(seat);
    seat.assign({ holder: "bot", name: "Bot", level });
  }

  swap(first: number, second: number): void {
    const [one, other] = [this.at(first), this.at(second)];
    const { records } = this;
    one.assign({ ...records[second] });
    other.assign({ ...records[first] });
  }

  clear(number: number): void {
    this.at(number).assign(EMPTY_SEAT);
  }

  release(userId: string): void {
    for (const number of this.heldBy(userId)) this.clear(number);
  }

  private refuseIfTaken(seat: SeatState): void {
    if (seat.holder === "person") throw new Refusal("forbidden", `${seat.name} has that seat.`);
  }
}
