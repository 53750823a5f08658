import {
  bearingOf,
  BotGunner,
  BotPilot,
  clamp,
  COUNTDOWN_MS,
  directionOf,
  HANDS_OFF,
  leadPoint,
  Match,
  MOUNTS,
  muzzleOf,
  seatOf,
  seededRandom,
  SKILLS,
  toHull,
} from "@wardroom/physics";
import { ArenaState, writePose } from "@wardroom/rooms/protocol";
import { Vec3 } from "cannon-es";
import { News } from "../../apps/client/src/arena/net/news.ts";
import { Coach } from "../../apps/client/src/arena/practice/coach.ts";
import { lineUp } from "../../packages/rooms/src/arena/line-up.ts";
import { furnish, mirror, mirrorGunfire } from "../../packages/rooms/src/arena/mirror.ts";
import { catalogueOf, parseArenaSetup } from "../../packages/rooms/src/arena/options.ts";

/** The real practice range and the state that a page is sent, with a scripted player in one seat. */
export class Learner {
  stick = {};
  /** With no `ship` to track, the turret keeps its `bearing` on the hull. */
  trigger = {};
  mark;

  constructor(station, seed = 1, model = "corvette") {
    const { options } = parseArenaSetup({ options: { practice: true } }, []);
    const match = (this.match = new Match(lineUp(catalogueOf([], true), options, [{ model }], seed)));
    this.random = seededRandom(seed);
    this.ship = match.ships[0];
    match.ships[2].pilot = new BotPilot(match, match.ships[2], SKILLS.easy, this.random);
    this.state = new ArenaState();
    furnish(this.state, match.ships.length);
    this.coach = new Coach(match.setup, this.state);
    this.news = new News(this.state);
    this.news.listeners.add(this.coach);
    this.sit(station);
    while (match.timeMs <= COUNTDOWN_MS) this.step();
  }

  get lesson() {
    return this.coach.standing.lesson;
  }

  /** As in a room, bots work the other seats, but hold their fire for a gunner. */
  sit(station) {
    const { match, ship, random } = this;
    const flying = station === "pilot";
    this.station = station;
    ship.pilot = flying
      ? { controls: () => ({ ...HANDS_OFF, ...this.stick }) }
      : new BotPilot(match, ship, SKILLS.normal, random, station);
    for (const mount of MOUNTS)
      ship.turrets[mount].gunner = flying
        ? new BotGunner(match, ship, mount, SKILLS.normal, random)
        : undefined;
    if (!flying) ship.turrets[station].gunner = { orders: (nowMs) => [this.order(nowMs)] };
  }

  order(seenAtMs) {
    const { ship, weapon = 0, fire = false, bearing = { yaw: 0, pitch: 0 } } = this.trigger;
    const { body } = this.ship.craft;
    let way = body.quaternion.vmult(directionOf(bearing, new Vec3()));
    if (ship) {
      const muzzle = muzzleOf(body, this.ship.spec, this.station, new Vec3());
      const { kind, speedMps } = this.match.setup.weapons[weapon];
      const led = kind === "bolt" || kind === "pulse";
      const target = ship.craft.body;
      way = (led ? leadPoint(muzzle, body, target, speedMps, new Vec3()) : target.position).vsub(muzzle);
    }
    // The server would allow a small debt of power, but a page never runs one up.
    const powered = this.ship.power >= this.match.setup.weapons[weapon].power;
    return { ...bearingOf(way, {}), weapon, fire: fire && powered, seenAtMs };
  }

  step() {
    const { match, state, mark } = this;
    match.step();
    for (const { index, craft } of match.ships) writePose(craft.body, state.ships[index]);
    mirror(match, state);
    mirrorGunfire(match, state);
    this.news.read();
    const gun = this.ship.turrets[this.station]?.gun;
    this.coach.follow({ state, seat: seatOf(0, this.station), mark, gun, timeMs: match.timeMs });
  }

  run(seconds) {
    const untilMs = this.match.timeMs + 1000 * seconds;
    while (this.match.timeMs < untilMs) this.step();
  }

  /** As the prompt advises: stop, point the nose, then thrust. */
  flyTo(point, shortM = 0) {
    const { body } = this.ship.craft;
    const way = point.vsub(body.position);
    const arrived = way.normalize() < shortM;
    const { yaw, pitch } = bearingOf(toHull(body, way, new Vec3()), {});
    const drifting = body.velocity.cross(way).length() > 6 || body.velocity.dot(way) < -1;
    const slow = Math.hypot(yaw, pitch) < 0.05 && body.velocity.length() < 40;
    const thrust = arrived || drifting ? -1 : Number(slow);
    this.stick = { thrust, yaw: clamp(3 * yaw, -1, 1), pitch: clamp(3 * pitch, -1, 1) };
  }

  nearest(items, positionOf) {
    const metresTo = (item) => positionOf(item).distanceTo(this.ship.craft.body.position);
    return items.toSorted((a, b) => metresTo(a) - metresTo(b))[0];
  }

  track(kind, fire) {
    const targets = this.match.ships.slice(1).filter(({ hull }) => hull > 0);
    const weapon = this.match.setup.weapons.findIndex((weapon) => weapon.kind === kind);
    this.trigger = { ship: this.nearest(targets, ({ craft }) => craft.body.position), weapon, fire };
  }
}
