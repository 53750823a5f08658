import { type MatchSetup, type Mount, nth, type Weapon } from "@wardroom/physics";
import type { Deeds } from "./deeds.ts";

export const CRUISING_MPS = 40;
const STOPPED_MPS = 1;
const TURN_RAD = Math.PI / 3;
const BEARING_MS = 3000;
const SWEEP_RAD = Math.PI / 6;
const ON_TARGET_MS = 1500;
const HITS: Readonly<Record<Weapon["kind"], number>> = { bolt: 12, beam: 5, pulse: 1, missile: 1 };
const DRAINED_SHARE = 0.15;

export type Drill =
  "thrust" | "brake" | "turn" | "roll" | "pickup" | "bear" | "aim" | "switchTurrets" | "mark";

export interface WeaponLesson {
  drill: "hit" | "power" | "heat";
  /** The weapon's place among the match's. */
  place: number;
  kind: Weapon["kind"];
}

export type Lesson = { drill: Drill } | WeaponLesson;

/** Every part must be done in full. */
function allOf(...shares: number[]): number {
  return shares.reduce((sum, share) => sum + Math.min(1, share), 0) / shares.length;
}

const PROGRESS: Readonly<Record<Exclude<Lesson["drill"], "hit">, (deeds: Deeds) => number>> = {
  thrust: ({ speedMps }) => speedMps / CRUISING_MPS,
  brake: ({ speedMps, brakedFromMps }) =>
    brakedFromMps > STOPPED_MPS ? (brakedFromMps - speedMps) / (brakedFromMps - STOPPED_MPS) : 0,
  turn: ({ turnedRad: { pitch, yaw } }) => allOf(pitch / TURN_RAD, yaw / TURN_RAD),
  roll: ({ turnedRad }) => turnedRad.roll / (2 * TURN_RAD),
  pickup: ({ pickups }) => pickups,
  bear: ({ bearingMs }) => bearingMs / BEARING_MS,
  aim: ({ sweptRad, onTargetMs }) => allOf(sweptRad / SWEEP_RAD, onTargetMs / ON_TARGET_MS),
  power: ({ drainedShare }) => drainedShare / DRAINED_SHARE,
  heat: ({ overheating, heatShare }) =>
    ({ "not yet": 0.7 * heatShare, now: 0.7 + 0.4 * (1 - heatShare), over: 1 })[overheating],
  switchTurrets: ({ switchedTurrets }) => Number(switchedTurrets),
  mark: ({ marked }) => Number(marked),
};

/** From 0, to 1 when the lesson is learnt. */
export function progressOf(lesson: Lesson, deeds: Deeds): number {
  const share =
    lesson.drill === "hit" ? deeds.hits[lesson.kind] / HITS[lesson.kind] : PROGRESS[lesson.drill](deeds);
  return Math.max(0, Math.min(1, share));
}

function drills(...names: Drill[]): Lesson[] {
  return names.map((drill) => ({ drill }));
}

export const PILOT_COURSE: readonly Lesson[] = drills("thrust", "brake", "turn", "roll", "pickup", "bear");

/** What the learner's first turret carries, and then what only the other one does. */
export function gunnerCourse({ ships, weapons }: MatchSetup, ship: number, first: Mount): Lesson[] {
  const { loadouts } = nth(ships, ship);
  const own = loadouts[first];
  const others = loadouts[first === "upper" ? "lower" : "upper"].filter((place) => !own.includes(place));
  const firstOf = (...kinds: Weapon["kind"][]): number | undefined =>
    kinds.flatMap((kind) => [...own, ...others].filter((place) => nth(weapons, place).kind === kind))[0];
  // Each is taught once. A beam is a poor way to show heat, because the power can run out first.
  const [thirsty, hot] = [firstOf("beam", "pulse"), firstOf("bolt", "beam")];
  const lessonsOf = (place: number): Lesson[] => {
    const taught = { hit: true, power: place === thirsty, heat: place === hot };
    const { kind } = nth(weapons, place);
    return (["hit", "power", "heat"] as const).flatMap((drill) =>
      taught[drill] ? { drill, place, kind } : [],
    );
  };
  return [
    ...drills("aim"),
    ...own.flatMap(lessonsOf),
    ...drills("switchTurrets"),
    ...others.flatMap(lessonsOf),
    ...drills("mark"),
  ];
}
