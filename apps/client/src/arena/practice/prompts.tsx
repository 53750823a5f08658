import { nth, type Weapon } from "@wardroom/physics";
import type { ReactNode } from "react";
import { useRemembered } from "../../shell/remembered.ts";
import { type Action, ACTIONS, WEAPON_ACTIONS } from "../controls/actions.ts";
import { useDevice } from "../controls/device.ts";
import { keyMap } from "../controls/key-map.ts";
import { useLabels } from "../controls/labels.ts";
import { liveryOf } from "../liveries.ts";
import { CRUISING_MPS, type Drill, type Lesson, type WeaponLesson } from "./courses.ts";
import { BEARING_RANGE_M, STILL_TARGET } from "./deeds.ts";

const TITLES: Readonly<Record<Exclude<Lesson["drill"], "hit">, string>> = {
  thrust: "Thrust",
  brake: "Brake",
  turn: "Turn",
  roll: "Roll",
  pickup: "Take a pickup",
  bear: "Bring the guns to bear",
  aim: "Aim",
  power: "Power",
  heat: "Heat",
  switchTurrets: "Switch turrets",
  mark: "Mark a target",
};

export function titleOf(lesson: Lesson, weapons: readonly Weapon[]): string {
  return lesson.drill === "hit" ? nth(weapons, lesson.place).name : TITLES[lesson.drill];
}

/** What does it on the device in hand. With a second action, both ends of an axis. */
function Key({ to, and }: { to: Action; and?: Action }): ReactNode {
  const label = useLabels();
  const first = label(to) || `“${ACTIONS[to].name}”, which has no key`;
  const second = and && label(and);
  // "Left stick ←" and "Left stick →" are one control.
  const control = first.slice(0, -1);
  if (control.endsWith(" ") && second?.startsWith(control))
    return <kbd>{`${first} ${second.slice(-1)}`}</kbd>;
  return (
    <>
      <kbd>{first}</kbd>
      {second && (
        <>
          {" "}
          <kbd>{second}</kbd>
        </>
      )}
    </>
  );
}

function Steering(): ReactNode {
  const { mouseSteers } = useRemembered(keyMap);
  if (useDevice() === "keyboard" && mouseSteers)
    return "Move the mouse up or down to pitch, and then sideways to yaw.";
  return (
    <>
      Pitch the nose with <Key to="noseDown" and="noseUp" />, and then yaw with{" "}
      <Key to="yawLeft" and="yawRight" />.
    </>
  );
}

function Aiming(): ReactNode {
  const device = useDevice();
  if (device === "touch") return "Drag to swing the turret round.";
  if (device === "keyboard") return "Click the view, and swing the turret round with the mouse.";
  return (
    <>
      Swing the turret round with <Key to="aimLeft" and="aimRight" />.
    </>
  );
}

const PROMPTS: Readonly<Record<Drill, ReactNode>> = {
  thrust: (
    <>
      Hold <Key to="faster" /> until you are doing {CRUISING_MPS} m/s. The engine pushes the way that the nose
      points.
    </>
  ),
  brake: (
    <>
      Nothing slows you in space. While moving, hold <Key to="slower" /> until you stop, or press{" "}
      <Key to="allStop" />.
    </>
  ),
  turn: <Steering />,
  roll: (
    <>
      Roll with <Key to="rollLeft" and="rollRight" />. It changes what the upper and lower turrets can see.
    </>
  ),
  pickup: (
    <>
      Pickups mend the hull or fill the power, and show on the radar. Stop, point the nose at one, and fly
      through it.
    </>
  ),
  bear: (
    <>
      Fly to within {BEARING_RANGE_M} m of {liveryOf(STILL_TARGET).name} and hold your nose on it, so that
      both turrets can fire.
    </>
  ),
  aim: (
    <>
      <Aiming /> Then hold the crosshair on a target.
    </>
  ),
  switchTurrets: (
    <>
      A turret cannot fire through its own ship. Press <Key to="switchTurret" /> to take the other one.
    </>
  ),
  mark: (
    <>
      Aim at a target and press <Key to="mark" />. Your whole crew see the mark, and bots go for it.
    </>
  ),
};

const FIRE = <Key to="fire" />;
const FIRING: Readonly<Record<Weapon["kind"] | "power" | "heat", ReactNode>> = {
  bolt: <>Hold {FIRE} and hit a target. Shots take time to arrive, so aim at the diamond.</>,
  beam: <>It hits at once, so aim straight at a target and hold {FIRE}.</>,
  pulse: <>Hold {FIRE} until it has charged. A near miss is enough to strip a shield.</>,
  missile: <>Hold {FIRE} with a target in the crosshair until it locks and launches.</>,
  power: <>Hold {FIRE} and watch the power fall. Both turrets and the shield share it.</>,
  heat: <>Hold {FIRE} until the turret overheats, and let it cool. Short bursts never jam.</>,
};

/** A turret's weapons, as places among the match's, and the one that is ready. */
export interface Rack {
  carried: readonly number[];
  ready: number | undefined;
}

interface Props<Taught> {
  lesson: Taught;
  weapons: readonly Weapon[];
  rack: Rack;
}

/** It asks for one thing at a time: the right turret, then the right weapon, then the shot. */
function WeaponPrompt({ lesson, weapons, rack }: Props<WeaponLesson>): ReactNode {
  const { name } = nth(weapons, lesson.place);
  const label = useLabels();
  const direct = WEAPON_ACTIONS[rack.carried.indexOf(lesson.place)];
  if (!direct)
    return (
      <>
        The other turret has the {name}. Press <Key to="switchTurret" /> to take it.
      </>
    );
  if (rack.ready === lesson.place) return FIRING[lesson.drill === "hit" ? lesson.kind : lesson.drill];
  if (label(direct))
    return (
      <>
        Press <Key to={direct} /> to ready the {name}.
      </>
    );
  return (
    <>
      Press <Key to="nextWeapon" /> until the {name} is ready.
    </>
  );
}

export function Prompt({ lesson, ...rest }: Props<Lesson>): ReactNode {
  return "place" in lesson ? <WeaponPrompt lesson={lesson} {...rest} /> : PROMPTS[lesson.drill];
}
