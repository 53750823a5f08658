import {
  Ballistics,
  bearingOf,
  directionOf,
  LASER,
  MACHINE_GUN,
  MAX_SHIPS,
  newPose,
  PoseLog,
  SEATS_PER_SHIP,
  shipOf,
  sideOf,
  Space,
  stationOf,
  TICK_HZ,
  WEAPONS,
} from "@wardroom/physics";
import { ArenaInput, readPose, RENDER_DELAY_MS } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import { layoutOf } from "../../apps/client/src/arena/net/arena-room.ts";
import { RingReader } from "../../apps/client/src/arena/net/ring-reader.ts";
import { signIn } from "../support/api.ts";

export const SEATS = MAX_SHIPS * SEATS_PER_SHIP;

/** A gunner's shots by tick. It is the most that a gun can keep up without overheating. */
const VOLLEY = { 0: LASER, 6: MACHINE_GUN, 10: MACHINE_GUN };
const VOLLEY_TICKS = 14;

const aim = new Vec3();
const pose = newPose();

/** Every axis changes in every input, which is the worst case for delta coding. */
function fly(input, seconds, phase) {
  input.thrust = 0.6 + 0.4 * Math.sin(0.9 * seconds + phase);
  input.pitch = Math.sin(1.3 * seconds + phase);
  input.yaw = Math.sin(0.7 * seconds + 2 * phase);
  input.roll = Math.sin(1.9 * seconds + phase);
}

/** Sweeps the turret's own half of the sky, so that no shot is refused. */
function sweep(input, seconds, phase, ship, mount) {
  const pitch = sideOf(mount) * (0.85 + 0.5 * Math.sin(0.8 * seconds + phase));
  directionOf({ yaw: 3 * Math.sin(0.5 * seconds + phase), pitch }, aim);
  const bearing = bearingOf(readPose(ship, pose).quaternion.vmult(aim, aim), {});
  input.aimYaw = bearing.yaw;
  input.aimPitch = bearing.pitch;
}

/** Four ships, with a scripted SDK client in every seat. It counts what the server really fired. */
export class BusyRoom {
  tick = -1;
  tally;

  static async open(url, index) {
    const guests = await Promise.all(
      Array.from({ length: SEATS }, (_, seat) => signIn(url, `Crew ${index}.${seat}`)),
    );
    const id = await guests[0].create({
      seats: SEATS,
      options: { hull: 60_000, closeAfterSeconds: 3600, seed: index },
    });
    const clients = await Promise.all(guests.map((guest) => guest.join(id)));
    await Promise.all(clients.map((client, seat) => client.request("sit", { seat })));
    return new BusyRoom(clients);
  }

  constructor(clients) {
    this.clients = clients;
    this.inputs = clients.map((client) =>
      client.input({ type: ArenaInput, renderDelay: RENDER_DELAY_MS, allowRewind: ({ fire }) => fire }),
    );
  }

  async start() {
    await this.clients[0].request("start");
  }

  playUpTo(tick) {
    while (this.tick < tick) this.play(++this.tick);
  }

  play(tick) {
    this.inputs.forEach((input, seat) => {
      const station = stationOf(seat);
      if (station === "pilot") {
        fly(input.data, tick / TICK_HZ, 1.7 * seat);
      } else {
        sweep(input.data, tick / TICK_HZ, 1.7 * seat, this.clients[seat].state.ships[shipOf(seat)], station);
        const weapon = VOLLEY[(tick + seat) % VOLLEY_TICKS];
        input.data.fire = weapon !== undefined;
        if (weapon) input.data.weapon = WEAPONS.indexOf(weapon);
      }
      input.send();
    });
  }

  /** Follows the shots in the patches. A bolt's life is traced as the server traces it. */
  beginTally() {
    const [{ state, clock, onStateChange }] = this.clients;
    const history = new PoseLog();
    const ballistics = new Ballistics(new Space(layoutOf(state)).asteroids, history, state.ships);
    const shots = new RingReader(state.shots, state.shotCount);
    const tally = (this.tally = { lasers: 0, boltMs: 0, fromMs: clock.lastServerTime() });
    const flying = new Set();
    onStateChange(() => {
      const nowMs = clock.lastServerTime();
      history.record(
        nowMs,
        state.ships.map((ship) => readPose(ship, newPose())),
      );
      shots.readUpTo(state.shotCount, ({ seat, weapon, firedAtMs, yaw, pitch }) => {
        const shot = { ship: shipOf(seat), mount: stationOf(seat), weapon, firedAtMs, yaw, pitch };
        if (WEAPONS[weapon] === LASER) return void tally.lasers++;
        const bolt = Object.assign(ballistics.launch(shot, MACHINE_GUN), { heardAtMs: nowMs });
        tally.boltMs += Math.max(0, bolt.endsAtMs - nowMs);
        flying.add(bolt);
      });
      for (const bolt of flying) {
        const plannedMs = Math.max(bolt.endsAtMs, bolt.heardAtMs);
        if (!ballistics.sweep(bolt, nowMs)) continue;
        tally.boltMs -= plannedMs - Math.max(bolt.endsAtMs, bolt.heardAtMs);
        flying.delete(bolt);
      }
    });
  }

  workload() {
    const [{ state, clock }] = this.clients;
    const matchMs = clock.lastServerTime() - this.tally.fromMs;
    return {
      lasersPerSecond: (1000 * this.tally.lasers) / matchMs,
      liveBolts: this.tally.boltMs / matchMs,
      crewedSeats: this.clients.filter(
        (client, seat) => client.connection.isOpen && state.ships[shipOf(seat)].hull > 0,
      ).length,
    };
  }
}
