export type Action =
  | "up"
  | "down"
  | "left"
  | "right"
  | "yawLeft"
  | "yawRight"
  | "faster"
  | "slower"
  | "allStop"
  | "assist"
  | "fire"
  | "machineGun"
  | "laser"
  | "steady"
  | "view"
  | "keyCard"
  | "chat"
  | "menu";

/** By the character typed, so the card is true on any layout. A key works with or without Shift. */
const ACTIONS = new Map<string, Action>([
  ["arrowup", "up"],
  ["arrowdown", "down"],
  ["arrowleft", "left"],
  ["arrowright", "right"],
  ["<", "yawLeft"],
  [",", "yawLeft"],
  [">", "yawRight"],
  [".", "yawRight"],
  ["+", "faster"],
  ["=", "faster"],
  ["-", "slower"],
  ["_", "slower"],
  ["a", "allStop"],
  ["z", "assist"],
  [" ", "fire"],
  ["1", "machineGun"],
  ["2", "laser"],
  ["s", "steady"],
  ["f2", "view"],
  ["h", "keyCard"],
  ["enter", "chat"],
  ["escape", "menu"],
]);

export function actionOf(key: string): Action | undefined {
  return ACTIONS.get(key.toLowerCase());
}

export type Role = "pilot" | "gunner" | "spectator";
type CardRow = readonly [keys: readonly string[], does: string];

const COMMON_ROWS: readonly CardRow[] = [
  [["F2"], "Inside or outside view"],
  [["Enter"], "Chat"],
  [["Esc"], "Menu"],
  [["H"], "Hide this card"],
];

export const KEY_CARDS: Readonly<Record<Role, readonly CardRow[]>> = {
  pilot: [
    [["↑", "↓"], "Nose down, up"],
    [["←", "→"], "Roll"],
    [["<", ">"], "Yaw"],
    [["+", "−"], "Speed up, slow down"],
    [["A"], "All stop"],
    [["Z"], "Spin assist"],
    ...COMMON_ROWS,
  ],
  gunner: [
    [["Mouse"], "Aim (or the arrows)"],
    [["Space", "Click"], "Fire"],
    [["1", "2"], "Machine gun, laser"],
    [["S"], "Hold the view steady"],
    ...COMMON_ROWS,
  ],
  spectator: [[["←", "→"], "Follow another ship"], ...COMMON_ROWS],
};
