import {
  bearingOf,
  between,
  inArc,
  leadPoint,
  MAX_HEAT,
  muzzleOf,
  pointInBall,
  seededRandom,
  STRUCK,
} from "@wardroom/physics";
import { Vec3 } from "cannon-es";

/** Shots pass the target's centre at between these many radii, so about half of them hit. */
const EDGE = [0.75, 1.25];
const MAX_RANGE_M = 400;
/** A pulse or a missile takes a second to ready, so it is picked less often. */
const CHARGED_SHARE = 0.15;
const MISS = "miss";

function fateOf({ target, downed }) {
  return downed ? `missile of ${downed.shot.ship}` : (target ?? MISS);
}

/** Aims at the rim of the nearest enemy in sight, and notes each shot's fate on its screen and on the server. */
export class DuelGunner {
  measuring = false;
  fired = 0;
  onScreen = [];
  onServer = [];

  constructor(link, seed) {
    this.link = link;
    this.random = seededRandom(seed);
    this.slot = link.trigger.slot;
    const isOwn = ({ ship, mount }) => ship === link.trigger.ship && mount === link.trigger.mount;
    const ranges = new Map();
    const begin = (shot) => {
      ranges.set(shot, this.rangeM);
      this.fired++;
      this.changeWeapon();
    };
    const end = (shot, strike) => {
      const { kind } = link.setup.weapons[shot.weapon];
      this.onScreen.push({ firedAtMs: shot.firedAtMs, kind, rangeM: ranges.get(shot), fate: fateOf(strike) });
    };
    link.gunfire.listeners.add({
      onBeam: (shot, beam) => isOwn(shot) && [begin(shot), end(shot, beam)],
      onLaunch: ({ shot }) => isOwn(shot) && begin(shot),
      onEnd: (projectile) => isOwn(projectile.shot) && end(projectile.shot, projectile),
    });
    link.news.listeners.add({
      onHit: ({ seat, firedAtMs, target, struck }) => {
        const fate = STRUCK[struck] === "missile" ? `missile of ${target}` : target;
        if (seat === link.seat) this.onServer.push({ firedAtMs, fate });
      },
    });
  }

  get shotsInFlight() {
    return this.fired - this.onScreen.length;
  }

  /** Pairs the two lists. A hit at a time when this page fired nothing counts as one more disagreement. */
  verdicts() {
    const unpaired = [...this.onServer];
    const pair = ({ firedAtMs }, fate) => {
      const index = unpaired.findIndex(
        (hit) => hit.firedAtMs === firedAtMs && (fate ?? hit.fate) === hit.fate,
      );
      return index >= 0 && unpaired.splice(index, 1).length > 0;
    };
    const confirmed = new Set(this.onScreen.filter((shot) => pair(shot, shot.fate)));
    const verdicts = this.onScreen.map((shot) => {
      const hit = shot.fate !== MISS;
      return { ...shot, hit, agreed: confirmed.has(shot) || (!pair(shot) && !hit) };
    });
    return [...verdicts, ...unpaired.map(() => ({ kind: "unknown", rangeM: 0, hit: false, agreed: false }))];
  }

  changeWeapon() {
    const { gun, supplies } = this.link.trigger;
    const ready = gun.slots.filter(
      ({ weapon, ammo, reloadTicks }) =>
        weapon.power <= Math.max(0, supplies.power) &&
        (ammo > 0 || weapon.ammo === 0) &&
        (weapon.chargeTicks === 0 || (reloadTicks === 0 && this.random() < CHARGED_SHARE)),
    );
    this.slot = ready.at(ready.at(-1).weapon.chargeTicks > 0 ? -1 : Math.floor(this.random() * ready.length));
  }

  aim({ ship, mount, gun, supplies }) {
    const { poses, setup, space, clock } = this.link;
    if (this.slot.weapon.power > Math.max(0, supplies.power)) this.changeWeapon();
    const { weapon, place } = this.slot;
    const own = poses[ship];
    const { spec } = setup.ships[ship];
    const muzzle = muzzleOf(own, spec, mount, new Vec3());
    const rangeTo = ({ position }) => position.distanceTo(muzzle);
    const [enemy] = poses
      .filter((pose) => pose !== own && rangeTo(pose) < MAX_RANGE_M)
      .filter(({ position }) => inArc(own, spec, mount, position.vsub(muzzle).unit()))
      .filter(({ position }) => space.field.clearShare(muzzle, position, clock.shownMs) === 1)
      .sort((a, b) => rangeTo(a) - rangeTo(b));
    if (!enemy) return { yaw: 0, pitch: 0, fire: false, weapon: place };

    this.rangeM = rangeTo(enemy);
    const coasts = "burstM" in weapon;
    const line = (coasts ? leadPoint(muzzle, own, enemy, weapon.speedMps, new Vec3()) : enemy.position).vsub(
      muzzle,
    );
    const aside = line.cross(pointInBall(this.random, 1)).unit();
    const rimM =
      weapon.kind === "missile" ? 0 : setup.ships[poses.indexOf(enemy)].spec.radiusM + (weapon.burstM ?? 0);
    const aim = line.addScaledVector(between(this.random, ...EDGE) * rimM, aside);
    return {
      ...bearingOf(aim, {}),
      fire: this.measuring && gun.heat < MAX_HEAT - weapon.heat,
      weapon: place,
    };
  }
}
