import type { Held } from "./held.ts";
import { keyMap } from "./key-map.ts";

export const RAD_PER_PIXEL = 0.0022;
/** A thumb has less room than a mouse. */
const FINGER_GAIN = 2.2;

type Contact = Pick<PointerEvent, "pointerId" | "clientX" | "clientY">;

export function lookBy({ look }: Held, rightPx: number, downPx: number): void {
  const { pointerSpeed, pointerInverted } = keyMap.value;
  look.rightRad += rightPx * RAD_PER_PIXEL * pointerSpeed;
  look.downRad += (pointerInverted ? -downPx : downPx) * RAD_PER_PIXEL * pointerSpeed;
}

/** A finger that turns the view. Safari gives a touch no `movementX`, so it remembers where the finger was. */
export class Drag {
  private finger: number | undefined;
  private x = 0;
  private y = 0;

  constructor(private readonly held: Held) {}

  /** The newest finger takes over. */
  start({ pointerId, clientX, clientY }: Contact): void {
    this.finger = pointerId;
    this.x = clientX;
    this.y = clientY;
  }

  move(contact: Contact): void {
    if (contact.pointerId !== this.finger) return;
    lookBy(this.held, FINGER_GAIN * (contact.clientX - this.x), FINGER_GAIN * (contact.clientY - this.y));
    this.start(contact);
  }
}
