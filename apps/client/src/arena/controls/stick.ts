import { type Controls, HANDS_OFF } from "@wardroom/physics";
import type { Held } from "./held.ts";

/** The pilot's controls, from the keys. */
export class Stick {
  readonly controls: Controls = { ...HANDS_OFF };

  read(held: Held): Controls {
    const { controls } = this;
    controls.thrust = held.axis("slower", "faster");
    controls.pitch = held.axis("up", "down");
    controls.yaw = held.axis("yawRight", "yawLeft");
    controls.roll = held.axis("right", "left");
    // One press of all stop is enough: it lasts until the pilot flies again.
    const flying = [controls.thrust, controls.pitch, controls.yaw, controls.roll].some((axis) => axis !== 0);
    controls.allStop = held.has("allStop") || (controls.allStop && !flying);
    return controls;
  }
}
