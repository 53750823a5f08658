import {
  arcAxisOf,
  bearingOf,
  inArc,
  muzzleOf,
  newPose,
  shipOf,
  stationOf,
  TICK_HZ,
} from "@wardroom/physics";
import { ArenaInput, readPose, RENDER_DELAY_MS } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import { setupOf } from "../../apps/client/src/arena/net/arena-room.ts";
import { LASER, MACHINE_GUN, MISSILE, PULSE, SHIPS, WEAPONS } from "../support/duel.ts";
import { startFullRoom } from "./full-room.ts";
import { ShotCount } from "./shot-count.ts";

/** No standard ship could keep this fire up, so every turret gets every weapon, cooler and cheaper to fire. */
const TIRELESS = `tireless: { space: {
  ships: { ${SHIPS.map(({ key }) => `${key}: { weapon-slots: 4 }`).join(", ")} },
  weapons: {
    machine-gun: { heat: 2, ammo: 0 },
    laser: { heat: 6, power: 1 },
    pulse: { heat: 10, power: 5 },
    missile: { heat: 10, power: 2, ammo: 0 }
  }
} }`;

/** A gunner's shots by tick. Once in each round of ticks they break off for a pulse, and once for a missile. */
const VOLLEY = { 0: LASER, 6: MACHINE_GUN, 8: MACHINE_GUN };
const VOLLEY_TICKS = 10;
const ROUND_TICKS = 300;
/** A held trigger waits this long for the last shot's pause to end. */
const PAUSE_TICKS = 6;

const aim = new Vec3();
const muzzle = new Vec3();
const pose = newPose();

/** Every axis changes in every input, which is the worst case for delta coding. */
function fly(input, seconds, phase) {
  input.thrust = 0.6 + 0.4 * Math.sin(0.9 * seconds + phase);
  input.pitch = Math.sin(1.3 * seconds + phase);
  input.yaw = Math.sin(0.7 * seconds + 2 * phase);
  input.roll = Math.sin(1.9 * seconds + phase);
}

/** Sweeps round the middle of the turret's arc, so that no shot is refused. */
function sweep(seconds, phase, spec, mount) {
  const turn = 3 * Math.sin(0.5 * seconds + phase);
  const away = 0.6 + 0.3 * Math.sin(0.8 * seconds + phase);
  arcAxisOf(spec, mount, aim).addScaledVector(away, new Vec3(Math.sin(turn), 0, Math.cos(turn)), aim);
  pose.quaternion.vmult(aim, aim);
}

function wayTo({ x, y, z }) {
  return aim.set(x - muzzle.x, y - muzzle.y, z - muzzle.z);
}

/** Four ships, with a scripted SDK client in every seat. */
export class BusyRoom {
  tick = -1;
  shots;

  static async open(url, index) {
    return new BusyRoom(await startFullRoom(url, index, { design: TIRELESS }));
  }

  constructor(clients) {
    this.clients = clients;
    this.setup = setupOf(clients[0].state);
    // As in the baselines, one client decodes for the room, so that this process leaves the server a core.
    for (const { serializer } of clients.slice(1)) serializer.patch = () => undefined;
    this.inputs = clients.map((client) =>
      client.input({ type: ArenaInput, renderDelay: RENDER_DELAY_MS, allowRewind: ({ fire }) => fire }),
    );
  }

  playUpTo(tick) {
    while (this.tick < tick) {
      this.tick++;
      this.inputs.forEach((input, seat) => {
        if (stationOf(seat) === "pilot") fly(input.data, this.tick / TICK_HZ, 1.7 * seat);
        else this.shoot(input.data, seat);
        input.send();
      });
    }
  }

  shoot(input, seat) {
    const { ships } = this.clients[0].state;
    const [ship, mount] = [shipOf(seat), stationOf(seat)];
    const { spec } = this.setup.ships[ship];
    muzzleOf(readPose(ships[ship], pose), spec, mount, muzzle);
    const lockable = (enemy, index) =>
      index !== ship && wayTo(enemy).normalize() < MISSILE.rangeM && inArc(pose, spec, mount, aim);
    const beat = (this.tick + 25 * seat) % ROUND_TICKS;
    const due = (weapon, from) => beat >= from && beat < from + PAUSE_TICKS + weapon.chargeTicks;

    let weapon = due(PULSE, 0) ? PULSE : VOLLEY[(this.tick + seat) % VOLLEY_TICKS];
    if (due(MISSILE, ROUND_TICKS / 2) && ships.some(lockable)) weapon = MISSILE;
    else sweep(this.tick / TICK_HZ, 1.7 * seat, spec, mount);
    ({ yaw: input.aimYaw, pitch: input.aimPitch } = bearingOf(aim, {}));
    input.fire = weapon !== undefined;
    if (weapon) input.weapon = WEAPONS.indexOf(weapon);
  }

  beginCount() {
    this.shots = new ShotCount(this.clients[0], this.setup);
  }

  workload() {
    const { ships } = this.clients[0].state;
    const crewed = this.clients.filter(
      ({ connection }, seat) => connection.isOpen && ships[shipOf(seat)].hull > 0,
    );
    return { ...this.shots.rates(), crewedSeats: crewed.length };
  }
}
