import { expect, test } from "vitest";
import { STILL_TARGET } from "../../apps/client/src/arena/practice/deeds.ts";
import { Learner } from "../support/learner.ts";

const SEEDS = [1, 2, 3];
const TWO_MINUTES_MS = 120_000;

function holdFire(learner) {
  learner.track(learner.lesson.kind, true);
}

/** What each prompt asks for. `sinceMs` is how long it has been shown. */
const DOING = {
  thrust: (learner) => (learner.stick = { thrust: 1 }),
  brake: (learner) => (learner.stick = { thrust: -1 }),
  turn: (learner) => (learner.stick = { pitch: 1, yaw: 1 }),
  roll: (learner) => (learner.stick = { roll: 1 }),
  pickup(learner) {
    const present = learner.match.pickups.all.filter(({ present }) => present);
    if (present.length > 0) learner.flyTo(learner.nearest(present, ({ position }) => position).position);
  },
  bear: (learner) => learner.flyTo(learner.match.ships[STILL_TARGET].craft.body.position, 100),
  aim(learner, sinceMs) {
    if (sinceMs < 1500) learner.trigger = { bearing: { yaw: sinceMs / 1000, pitch: 0 } };
    else learner.track("beam", false);
  },
  hit: holdFire,
  power: holdFire,
  heat: holdFire,
  switchTurrets: (learner) => learner.sit(learner.station === "upper" ? "lower" : "upper"),
  mark: (learner) => (learner.mark = { ship: STILL_TARGET, by: "Ada" }),
};

function nameOf(lesson) {
  return lesson.drill === "hit" ? lesson.kind : lesson.drill;
}

function skipTo(learner, name) {
  while (nameOf(learner.lesson) !== name) learner.coach.moveOn();
}

/** Reads each prompt, and does as it says. Returns the lessons passed in two minutes. */
function takeCourse(learner, readingSeconds = 2) {
  const { match } = learner;
  const untilMs = match.timeMs + TWO_MINUTES_MS;
  const passed = [];
  for (let lesson = learner.lesson; lesson && match.timeMs < untilMs; lesson = learner.lesson) {
    [learner.stick, learner.trigger] = [{}, {}];
    learner.run(readingSeconds);
    for (const fromMs = match.timeMs; learner.lesson === lesson && match.timeMs < untilMs; learner.step())
      DOING[lesson.drill](learner, match.timeMs - fromMs);
    if (learner.lesson !== lesson) passed.push(nameOf(lesson));
  }
  return passed.join(" ");
}

test.each([
  ["corvette", "pilot", "thrust brake turn roll pickup bear"],
  ["corvette", "upper", "aim bolt heat beam power missile switchTurrets pulse mark"],
  ["corvette", "lower", "aim bolt heat beam power pulse switchTurrets missile mark"],
  ["gunship", "upper", "aim bolt heat beam power pulse missile switchTurrets mark"],
  ["interceptor", "upper", "aim bolt heat missile switchTurrets beam power mark"],
])(
  "in the %s's %s seat, doing as the prompts say passes every lesson in two minutes",
  (model, station, lessons) => {
    for (const seed of SEEDS) {
      // A quick reader leaves the power and the heat no time to recover between lessons.
      for (const readingSeconds of [0.1, 2])
        expect(takeCourse(new Learner(station, seed, model), readingSeconds)).toBe(lessons);
    }
  },
);

test.each(["pilot", "upper"])("no lesson is passed by waiting in the %s seat", (station) => {
  const { total } = new Learner(station).coach.standing;
  for (let skipped = 0; skipped < total; skipped++) {
    const learner = new Learner(station);
    for (let skip = 0; skip < skipped; skip++) learner.coach.moveOn();
    learner.run(30);
    expect(learner.coach.standing.passed).toBe(skipped);
  }
});

test("a weapon's lesson counts neither misses nor another weapon's hits", () => {
  const learner = new Learner("upper");
  const { tally } = learner.ship.turrets.upper;
  skipTo(learner, "beam");
  learner.track("beam", true);
  Object.assign(learner.trigger, { ship: undefined, bearing: { yaw: 0, pitch: 1.5 } });
  learner.run(1);
  expect(tally.shots).toBeGreaterThan(0);
  learner.track("bolt", true);
  learner.run(8);
  expect(tally.hits).toBeGreaterThan(5);
  expect(learner.coach.standing).toMatchObject({ lesson: { kind: "beam" }, percent: 0 });
});

test("pitching alone is half of the lesson on turning", () => {
  const learner = new Learner("pilot");
  skipTo(learner, "turn");
  learner.stick = { pitch: 1 };
  learner.run(10);
  expect(learner.coach.standing).toMatchObject({ lesson: { drill: "turn" }, percent: 50 });
});

test("each course keeps its place while the learner is in the other seat", () => {
  const learner = new Learner("pilot");
  skipTo(learner, "roll");
  learner.sit("upper");
  learner.step();
  expect(learner.coach.standing).toMatchObject({ course: "gunner", passed: 0, otherCourseOver: false });
  takeCourse(learner);
  learner.sit("pilot");
  learner.step();
  expect(learner.coach.standing).toMatchObject({ lesson: { drill: "roll" }, otherCourseOver: true });
});
