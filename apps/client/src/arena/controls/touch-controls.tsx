import "./touch-controls.css";
import { ArrowUpDown, Crosshair, Eye, Flag, Lock, Octagon, Orbit, Repeat } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Bridge } from "../bridge.ts";
import type { Action } from "./actions.ts";
import { useDevice } from "./device.ts";
import { Drag } from "./drag.ts";
import { TOUCH_LABELS } from "./labels.ts";
import { ThumbStick } from "./thumb-stick.tsx";

interface ButtonProps {
  bridge: Bridge;
  action: Action;
  /** For an action that is a switch. */
  on?: boolean;
  children: ReactNode;
}

/** It acts as it is touched, because a second finger makes no click. Sliding on from Fire aims. */
function ThumbButton({ bridge, action, on, children }: ButtonProps): ReactNode {
  const { held } = bridge;
  const [drag] = useState(() => new Drag(held));
  const source = `Thumb:${action}`;

  function press(): void {
    held.press(source, action);
    bridge.press(action);
  }

  return (
    <button
      className={action === "fire" ? "fire" : undefined}
      aria-pressed={on}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        if (action === "fire") drag.start(event);
        press();
      }}
      onPointerMove={(event) => event.buttons !== 0 && drag.move(event)}
      onLostPointerCapture={() => held.release(source)}
      onClick={({ detail }) => {
        // A keyboard or a screen reader clicks with no pointer.
        if (detail > 0) return;
        press();
        held.release(source);
      }}
    >
      {children}
      {TOUCH_LABELS[action]}
    </button>
  );
}

function cornersOf(bridge: Bridge): [left: ReactNode, right: ReactNode] | undefined {
  const { held, stick, sight } = bridge;
  const button = (action: Action, icon: ReactNode, on?: boolean): ReactNode => (
    <ThumbButton bridge={bridge} action={action} {...(on !== undefined && { on })}>
      {icon}
    </ThumbButton>
  );
  switch (bridge.post) {
    case "pilot":
      return [
        <>
          {button("allStop", <Octagon aria-hidden />, stick.controls.allStop)}
          {button("assist", <Orbit aria-hidden />, stick.controls.assist)}
          <ThumbStick
            held={held}
            name="Thrust and yaw"
            across="yaw"
            along="thrust"
            words={["Faster", "Yaw", "Slower"]}
          />
        </>,
        <>
          {button("view", <Eye aria-hidden />)}
          {button("mark", <Flag aria-hidden />)}
          <ThumbStick
            held={held}
            name="Pitch and roll"
            across="roll"
            along="pitch"
            words={["Dive", "Roll", "Climb"]}
          />
        </>,
      ];
    case "gunner":
      return [
        <>
          {button("view", <Eye aria-hidden />)}
          {button("switchTurret", <ArrowUpDown aria-hidden />)}
          {button("steady", <Lock aria-hidden />, sight.steady)}
          {button("mark", <Flag aria-hidden />)}
          <p>Drag anywhere to aim</p>
        </>,
        <>
          {button("nextWeapon", <Repeat aria-hidden />)}
          {button("fire", <Crosshair aria-hidden />)}
        </>,
      ];
    case "roamer":
      return [
        <ThumbStick
          held={held}
          name="Move the camera"
          across="slide"
          along="advance"
          words={["Ahead", "Slide", "Back"]}
        />,
        <p>Drag to look round</p>,
      ];
    case "spectator":
      return undefined;
  }
}

/** The two bottom corners of the screen, while the player is using touch. */
export function TouchControls({ bridge }: { bridge: Bridge }): ReactNode {
  const corners = cornersOf(bridge);
  if (useDevice() !== "touch" || !corners) return null;
  return (
    <section
      key={bridge.post}
      className="touch-controls"
      aria-label="Touch controls"
      onContextMenu={(event) => event.preventDefault()}
    >
      <div>{corners[0]}</div>
      <div>{corners[1]}</div>
    </section>
  );
}
