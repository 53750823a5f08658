import { COUNTDOWN_MS, type MatchSetup, nth, shipOf, stationOf, STRUCK } from "@wardroom/physics";
import type { ArenaState, HitState, ShotState } from "@wardroom/rooms/protocol";
import type { NewsListener } from "../net/news.ts";
import { RingReader } from "../net/ring-reader.ts";
import { gunnerCourse, type Lesson, PILOT_COURSE, progressOf } from "./courses.ts";
import { Deeds, type Moment } from "./deeds.ts";

type CourseName = "pilot" | "gunner";

interface Course {
  lessons: readonly Lesson[];
  /** Skipped ones too. */
  passed: number;
}

/** Where the learner stands in the course for their seat. */
export interface Standing {
  course: CourseName;
  /** There is none once the course is over. */
  lesson: Lesson | undefined;
  passed: number;
  total: number;
  percent: number;
  otherCourseOver: boolean;
}

/** Takes one learner through the pilot's course and the gunner's. A hit counts once the server confirms it. */
export class Coach implements NewsListener {
  private readonly courses: Partial<Record<CourseName, Course>> = {};
  private current: CourseName = "pilot";
  private moment: Moment | undefined;
  private deeds: Deeds | undefined;
  private readonly shots: RingReader<ShotState>;
  /** The weapon of each of the learner's shots in this lesson, by when it was fired. A hit does not say. */
  private readonly fired = new Map<number, number>();

  constructor(
    private readonly setup: MatchSetup,
    private readonly state: ArenaState,
  ) {
    this.shots = new RingReader(state.shots, state.shotCount);
  }

  /** There is none until the learner has had a seat. */
  get standing(): Standing | undefined {
    const { current, courses, deeds, lesson } = this;
    const [course, other] = [courses[current], courses[current === "pilot" ? "gunner" : "pilot"]];
    if (!course) return undefined;
    return {
      course: current,
      lesson,
      passed: course.passed,
      total: course.lessons.length,
      percent: lesson && deeds ? Math.floor(100 * progressOf(lesson, deeds)) : 0,
      otherCourseOver: other !== undefined && other.passed === other.lessons.length,
    };
  }

  /** Once for each patch that finds the learner in a seat. */
  follow(moment: Moment): void {
    const station = stationOf(moment.seat);
    const name = station === "pilot" ? "pilot" : "gunner";
    this.courses[name] ??= {
      lessons: station === "pilot" ? PILOT_COURSE : gunnerCourse(this.setup, shipOf(moment.seat), station),
      passed: 0,
    };
    if (name !== this.current) this.deeds = undefined;
    this.current = name;
    this.moment = moment;
    this.readShots();
    if (!this.lesson || moment.timeMs <= COUNTDOWN_MS) return;
    this.deeds ??= new Deeds(this.setup, moment);
    this.deeds.follow(moment);
    if (progressOf(this.lesson, this.deeds) === 1) this.moveOn();
  }

  moveOn(): void {
    const course = this.courses[this.current];
    if (course && this.lesson) course.passed++;
    this.deeds = undefined;
    this.fired.clear();
  }

  onHit({ seat, firedAtMs, struck }: Readonly<HitState>): void {
    this.readShots();
    const place = this.fired.get(firedAtMs);
    if (!this.deeds || place === undefined || seat !== this.moment?.seat || STRUCK[struck] === "missile")
      return;
    this.deeds.hits[nth(this.setup.weapons, place).kind]++;
  }

  onPickup(_: number, ship: number): void {
    if (this.deeds && this.moment && ship === shipOf(this.moment.seat)) this.deeds.pickups++;
  }

  private get lesson(): Lesson | undefined {
    const course = this.courses[this.current];
    return course?.lessons[course.passed];
  }

  private readShots(): void {
    this.shots.readUpTo(this.state.shotCount, ({ seat, firedAtMs, weapon }) => {
      if (seat === this.moment?.seat && this.lesson?.drill === "hit") this.fired.set(firedAtMs, weapon);
    });
  }
}
