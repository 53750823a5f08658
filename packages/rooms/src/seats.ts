import type { MapSchema } from "@colyseus/schema";
import type { Level } from "@wardroom/physics";
import { SeatState, type User } from "./protocol/room.ts";
import { Refusal } from "./refusal.ts";

/** Who holds each seat. A seat belongs to a user or a bot, never to a connection. */
export class Seats {
  readonly all: readonly SeatState[];

  constructor(state: MapSchema<SeatState>, count: number) {
    this.all = Array.from({ length: count }, () => new SeatState());
    this.all.forEach((seat, number) => state.set(String(number), seat));
  }

  at(number: number): SeatState {
    const seat = this.all[number];
    if (!seat) throw new Refusal("invalid", `Seats here are numbered from 0 to ${this.all.length - 1}.`);
    return seat;
  }

  heldBy(userId: string): number | undefined {
    const number = this.all.findIndex((seat) => seat.userId === userId);
    return number < 0 ? undefined : number;
  }

  /** A person may take a bot's seat, and gives up the one they had. */
  sit(user: User, number: number): void {
    const seat = this.at(number);
    if (seat.userId === user.id) return;
    this.refuseIfTaken(seat);
    this.release(user.id);
    seat.assign({ holder: "person", userId: user.id, name: user.name, level: "", away: false });
  }

  addBot(number: number, level: Level): void {
    const seat = this.at(number);
    this.refuseIfTaken(seat);
    seat.assign({ holder: "bot", name: "Bot", level });
  }

  clear(number: number): void {
    this.at(number).assign({ holder: "nobody", userId: "", name: "", level: "", away: false });
  }

  release(userId: string): void {
    const number = this.heldBy(userId);
    if (number !== undefined) this.clear(number);
  }

  private refuseIfTaken(seat: SeatState): void {
    if (seat.holder === "person") throw new Refusal("forbidden", `${seat.name} has that seat.`);
  }
}
