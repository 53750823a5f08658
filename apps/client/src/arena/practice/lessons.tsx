import "./lessons.css";
import { seatOf, shipOf } from "@wardroom/physics";
import { ArrowLeftRight, Check, SkipForward, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAttempt } from "../../shell/attempt.ts";
import { IconButton } from "../../shell/icon-button.tsx";
import { Refusal } from "../../shell/refusal.tsx";
import type { Bridge } from "../bridge.ts";
import { Meter } from "../hud/meter.tsx";
import { Prompt, titleOf } from "./prompts.tsx";
import { useCoach } from "./use-coach.ts";

const INVITATIONS = { pilot: "Learn the guns", gunner: "Learn to fly" };

/** The lesson for the player's seat on the practice range. */
export function Lessons({ bridge: { link } }: { bridge: Bridge }): ReactNode {
  const { standing, skip } = useCoach(link);
  const { run, refusal } = useAttempt();
  const [closed, setClosed] = useState<string>();
  const { room, seat, trigger, setup } = link;
  if (!standing || seat === undefined) return null;
  const { course, lesson, passed, total, percent, otherCourseOver } = standing;
  const swap = (): void =>
    run(() => room.request("swap", { seat: seatOf(shipOf(seat), course === "pilot" ? "upper" : "pilot") }));

  if (!lesson) {
    return (
      closed !== course && (
        <section className="lessons glass" aria-label="Lesson">
          <h2>
            <Check aria-hidden /> {otherCourseOver ? "You know every seat" : `You know the ${course}’s seat`}
          </h2>
          <IconButton label="Hide the lessons" onClick={() => setClosed(course)}>
            <X />
          </IconButton>
          <p role="status">
            {otherCourseOver ? (
              "Practise for as long as you like, and then choose Finish."
            ) : (
              <button className="primary" onClick={swap}>
                {INVITATIONS[course]}
              </button>
            )}
          </p>
          <Refusal text={refusal} />
        </section>
      )
    );
  }
  const rack = { carried: trigger?.gun.slots.map(({ place }) => place) ?? [], ready: trigger?.slot.place };
  return (
    <section className="lessons glass" aria-label="Lesson">
      <h2 key={`${course} ${passed}`}>
        <small>
          {passed + 1}/{total}
        </small>{" "}
        {titleOf(lesson, setup.weapons)}
      </h2>
      <div>
        <button aria-label={INVITATIONS[course]} title={INVITATIONS[course]} onClick={swap}>
          <ArrowLeftRight aria-hidden /> {course === "pilot" ? "Guns" : "Helm"}
        </button>
        <button onClick={skip}>
          <SkipForward aria-hidden /> Skip
        </button>
      </div>
      <p role="status">
        <Prompt lesson={lesson} weapons={setup.weapons} rack={rack} />
      </p>
      <Refusal text={refusal} />
      <Meter label="Progress" share={percent / 100} />
    </section>
  );
}
