import { TICK_MS } from "@wardroom/physics";
import { BusyRoom } from "./busy-room.ts";
import { mean, rounded } from "./figures.ts";
import { SEATS } from "./full-room.ts";

/** In each room. A run that falls short of either is an error, not a figure. */
const MIN_LASERS_PER_SECOND = 16;
const MIN_LIVE_BOLTS = 33;

/** Sends every room's inputs at 30 Hz. Like real players, the rooms are not in step with each other. */
export class BusyRooms {
  static async open(url, count) {
    const rooms = [];
    for (let index = 0; index < count; index++) rooms.push(await BusyRoom.open(url, index));
    return new BusyRooms(rooms);
  }

  constructor(rooms) {
    this.rooms = rooms;
    this.firstId = rooms[0].clients[0].roomId;
    const startedAtMs = performance.now();
    this.driver = setInterval(() => {
      const tick = (performance.now() - startedAtMs) / TICK_MS;
      rooms.forEach((room, index) => room.playUpTo(Math.floor(tick + index / rooms.length)));
    }, 1);
  }

  beginCount() {
    for (const room of this.rooms) room.beginCount();
  }

  /** Stops, and says what the rooms did since the count began. */
  finish() {
    clearInterval(this.driver);
    const workloads = this.rooms.map((room) => room.workload());
    const all = (key) => workloads.map((workload) => workload[key]);
    const [lasersPerSecond, liveBolts, seats] = ["lasersPerSecond", "liveBolts", "crewedSeats"].map((key) =>
      rounded(Math.min(...all(key)), 1),
    );
    if (lasersPerSecond < MIN_LASERS_PER_SECOND || liveBolts < MIN_LIVE_BOLTS || seats < SEATS) {
      const found = `${lasersPerSecond} lasers a second, ${liveBolts} live bolts, ${seats} seats in the fight`;
      throw new Error(`A room was not busy enough to count: ${found}.`);
    }
    const means = ["pulsesPerMinute", "missilesPerMinute", "patchHz"].map((key) => [
      key,
      rounded(mean(all(key)), 1),
    ]);
    return { lasersPerSecond, liveBolts, ...Object.fromEntries(means) };
  }
}
