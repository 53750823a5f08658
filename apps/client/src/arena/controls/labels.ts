import { useRemembered } from "../../shell/remembered.ts";
import { type Action, ALL_AXES, AXES } from "./actions.ts";
import { useInHand } from "./device.ts";
import { keyMap } from "./key-map.ts";
import { keyLabel } from "./keys.ts";
import { mapOf, type Pad, padMaps } from "./pad-map.ts";

const GAMEPAD_BUTTONS = [
  ...["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"],
  ...["D-pad ↑", "D-pad ↓", "D-pad ←", "D-pad →"],
];

type AxisWords = readonly [name: string, low: string, high: string];

const GAMEPAD_AXES: readonly AxisWords[] = [
  ["Left stick", "←", "→"],
  ["Left stick", "↑", "↓"],
  ["Right stick", "←", "→"],
  ["Right stick", "↑", "↓"],
];
const JOYSTICK_AXES: readonly AxisWords[] = [
  ["Stick", "←", "→"],
  ["Stick", "↑", "↓"],
];

export const TOUCH_LABELS: Readonly<Partial<Record<Action, string>>> = {
  noseDown: "Right stick ↑",
  noseUp: "Right stick ↓",
  rollLeft: "Right stick ←",
  rollRight: "Right stick →",
  yawLeft: "Left stick ←",
  yawRight: "Left stick →",
  faster: "Left stick ↑",
  slower: "Left stick ↓",
  allStop: "Stop",
  assist: "Assist",
  aimUp: "Drag ↑",
  aimDown: "Drag ↓",
  aimLeft: "Drag ←",
  aimRight: "Drag →",
  fire: "Fire",
  nextWeapon: "Weapon",
  steady: "Steady",
  switchTurret: "Turret",
  mark: "Mark",
  view: "View",
};

export function buttonLabel({ mapping }: Pad, index: number): string {
  return (mapping === "standard" ? GAMEPAD_BUTTONS[index] : undefined) ?? `Button ${index + 1}`;
}

function axisWords({ mapping }: Pad, index: number): AxisWords {
  return (mapping === "standard" ? GAMEPAD_AXES : JOYSTICK_AXES)[index] ?? [`Axis ${index + 1}`, "−", "+"];
}

export function axisLabel(pad: Pad, index: number): string {
  const [name, low] = axisWords(pad, index);
  if (low === "−") return name;
  return `${name} ${low === "←" ? "X" : "Y"}`;
}

function padLabel(pad: Pad, action: Action): string | undefined {
  const { axes, buttons } = mapOf(pad);
  const axis = ALL_AXES.find((each) => AXES[each].low === action || AXES[each].high === action);
  if (axis && axes[axis].index in pad.axes) {
    const [name, low, high] = axisWords(pad, axes[axis].index);
    return `${name} ${(AXES[axis].low === action) === axes[axis].inverted ? high : low}`;
  }
  const [button] = buttons[action];
  return button === undefined ? undefined : buttonLabel(pad, button);
}

/** What to press for an action, on the device that was used last. Empty if nothing does it. */
export function useLabels(): (action: Action) => string {
  const inHand = useInHand();
  const { keys } = useRemembered(keyMap);
  useRemembered(padMaps);
  return (action) => {
    if (inHand === "touch") return TOUCH_LABELS[action] ?? "";
    const onPad = inHand === "keyboard" ? undefined : padLabel(inHand, action);
    return onPad ?? keyLabel(keys[action][0] ?? "");
  };
}
