import {
  Ballistics,
  bearingOf,
  between,
  clamp,
  HANDS_OFF,
  inArc,
  LASER,
  leadPoint,
  MACHINE_GUN,
  MAX_HEAT,
  muzzleOf,
  pointInBall,
  seededRandom,
  SHIP_RADIUS_M,
  toHull,
  WEAPONS,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";

/** Shots pass the target's centre at between these many radii, so about half of them hit. */
const EDGE = [0.75, 1.25];
const MAX_RANGE_M = 400;
const CONTACT_M = 2 * SHIP_RADIUS_M + 4;
const CONTACT_MS = 1000;

/** Flies at full thrust, weaving and rolling, and turns back towards the middle of the arena. */
export class DuelPilot {
  measuring = false;
  speeds = [];
  corrections = [];
  contactsAtMs = [];

  constructor(link, ship) {
    this.link = link;
    this.ship = ship;
    link.helm.onCorrection = (metres) => {
      const { ships } = link.room.state;
      const atMs = link.clock.lastServerTime();
      const own = new Vec3().copy(ships[ship]);
      if (ships.some((other, index) => index !== ship && own.distanceTo(other) < CONTACT_M))
        this.contactsAtMs.push(atMs);
      if (!this.measuring) return;
      this.corrections.push({ metres, atMs });
      this.speeds.push(link.poses[ship].velocity.length());
    };
  }

  controls() {
    const pose = this.link.poses[this.ship];
    const beat = this.link.clock.shownMs / 1000 + 1.7 * this.ship;
    const home = bearingOf(toHull(pose, pose.position.negate(), new Vec3()), {});
    return {
      ...HANDS_OFF,
      thrust: 0.85 + 0.15 * Math.sin(0.9 * beat),
      pitch: clamp(home.pitch + 0.7 * Math.sin(1.3 * beat), -1, 1),
      yaw: clamp(home.yaw + 0.7 * Math.sin(0.7 * beat), -1, 1),
      roll: Math.sin(1.9 * beat),
    };
  }

  /** A page does not predict other ships, so a collision with one is always a correction. */
  correctionsWithoutContact() {
    return this.corrections
      .filter(({ atMs }) => this.contactsAtMs.every((contactMs) => Math.abs(contactMs - atMs) > CONTACT_MS))
      .map(({ metres }) => metres);
  }
}

/** Aims at the rim of the nearest enemy in sight, and notes each shot's fate on its screen and on the server. */
export class DuelGunner {
  measuring = false;
  /** By the time of firing. `onScreen` and `onServer` are the ship that was hit, if any. */
  shots = new Map();
  weapon = LASER;

  constructor(link, seed) {
    this.link = link;
    this.random = seededRandom(seed);
    this.sightLines = new Ballistics(link.space.asteroids, link.history, link.room.state.ships);
    const isOwn = ({ ship, mount }) => ship === link.trigger.ship && mount === link.trigger.mount;
    link.gunfire.listeners.add({
      onBeam: (shot, { target }) => isOwn(shot) && this.note(shot, target),
      onBolt: ({ shot }) => isOwn(shot) && this.note(shot, undefined),
      onBoltEnd: ({ shot, target }) => isOwn(shot) && (this.shots.get(shot.firedAtMs).onScreen = target),
    });
    link.onHit = ({ seat, firedAtMs, target }) => {
      if (seat !== link.seat) return;
      // A hit at a time when this page fired nothing counts as one more disagreement.
      this.shots.set(firedAtMs, {
        kind: "unknown",
        rangeM: 0,
        ...this.shots.get(firedAtMs),
        onServer: target,
      });
    };
  }

  note({ firedAtMs }, onScreen) {
    this.shots.set(firedAtMs, { kind: this.weapon.kind, rangeM: this.rangeM, onScreen });
    this.weapon = this.weapon === LASER ? MACHINE_GUN : LASER;
  }

  aim({ ship, mount, gun }) {
    const own = this.link.poses[ship];
    const muzzle = muzzleOf(own, mount, new Vec3());
    const rangeTo = ({ position }) => position.distanceTo(muzzle);
    const [enemy] = this.link.poses
      .filter((pose) => pose !== own && rangeTo(pose) < MAX_RANGE_M)
      .filter(({ position }) => inArc(own, mount, position.vsub(muzzle).unit()))
      .filter(({ position }) => this.sightLines.clearShare(muzzle, position) === 1)
      .sort((a, b) => rangeTo(a) - rangeTo(b));
    if (!enemy) return { yaw: 0, pitch: 0, fire: false, weapon: 0 };

    this.rangeM = rangeTo(enemy);
    const centre =
      this.weapon === LASER
        ? enemy.position
        : leadPoint(muzzle, own, enemy, this.weapon.speedMps, new Vec3());
    const line = centre.vsub(muzzle);
    const aside = line.cross(pointInBall(this.random, 1)).unit();
    const aim = line.addScaledVector(between(this.random, ...EDGE) * SHIP_RADIUS_M, aside);
    const fire = this.measuring && gun.heat < MAX_HEAT - this.weapon.heat;
    return { ...bearingOf(aim, {}), fire, weapon: WEAPONS.indexOf(this.weapon) };
  }
}
