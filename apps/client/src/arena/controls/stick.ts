import { clamp, type Controls, HANDS_OFF } from "@wardroom/physics";
import type { Held } from "./held.ts";

/** The mouse pushes a stick that springs back, so the ship turns about as far as a gunner's view would. */
const FULL_PUSH_RAD = 0.2;
const SPRING_MS = 160;
/** A flick keeps the stick at its stop for a moment. */
const FARTHEST_PUSH = 3;
const SLACK = 0.02;

function sprung(push: number, byRad: number, elapsedMs: number): number {
  const left = push * Math.exp(-elapsedMs / SPRING_MS);
  if (byRad === 0 && Math.abs(left) < SLACK) return 0;
  return clamp(left + byRad / FULL_PUSH_RAD, -FARTHEST_PUSH, FARTHEST_PUSH);
}

/** The pilot's controls, from whatever they hold. */
export class Stick {
  readonly controls: Controls = { ...HANDS_OFF };
  private right = 0;
  private down = 0;

  read(held: Held, elapsedMs: number): Controls {
    const { controls } = this;
    this.right = sprung(this.right, held.look.rightRad, elapsedMs);
    this.down = sprung(this.down, held.look.downRad, elapsedMs);
    controls.thrust = -held.axis("thrust");
    controls.pitch = clamp(held.axis("pitch") - this.down, -1, 1);
    controls.yaw = -clamp(held.axis("yaw") + this.right, -1, 1);
    controls.roll = -held.axis("roll");
    // One press of all stop is enough: it lasts until the pilot flies again. A nudge of the mouse is not that.
    const flying =
      controls.thrust !== 0 ||
      controls.roll !== 0 ||
      held.axis("pitch") !== 0 ||
      held.axis("yaw") !== 0 ||
      Math.max(Math.abs(this.right), Math.abs(this.down)) >= 1;
    controls.allStop = held.has("allStop") || (controls.allStop && !flying);
    return controls;
  }
}
