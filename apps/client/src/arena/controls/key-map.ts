import { z } from "zod";
import { Remembered } from "../../shell/remembered.ts";
import { type Bindings, restoredBindings } from "./bindings.ts";

export const SLOWEST_POINTER = 0.25;
export const FASTEST_POINTER = 3;

export interface Preset {
  keys: Bindings<string>;
  /** Whether the mouse pitches and yaws a pilot's ship. */
  mouseSteers: boolean;
}

/** A key is the character that it types, so that its label is true on any layout. */
const CLASSIC_KEYS: Bindings<string> = {
  noseDown: ["ArrowUp"],
  noseUp: ["ArrowDown"],
  rollLeft: ["ArrowLeft"],
  rollRight: ["ArrowRight"],
  yawLeft: ["<", ","],
  yawRight: [">", "."],
  faster: ["+", "="],
  slower: ["-", "_"],
  allStop: ["a"],
  assist: ["z"],
  aimUp: ["ArrowUp"],
  aimDown: ["ArrowDown"],
  aimLeft: ["ArrowLeft"],
  aimRight: ["ArrowRight"],
  fire: [" ", "Mouse0"],
  weapon1: ["1"],
  weapon2: ["2"],
  weapon3: ["3"],
  weapon4: ["4"],
  nextWeapon: ["WheelDown"],
  previousWeapon: ["WheelUp"],
  steady: ["s"],
  switchTurret: ["t"],
  mark: ["m", "Mouse2"],
  swap: ["x"],
  camera: ["c"],
  previousShip: ["ArrowLeft"],
  nextShip: ["ArrowRight"],
  moveForward: ["w"],
  moveBack: ["s"],
  moveLeft: ["a"],
  moveRight: ["d"],
  moveUp: ["e"],
  moveDown: ["q"],
  view: ["F2"],
  brighter: ["B"],
  dimmer: ["b"],
  stars: ["F3"],
  music: ["F9"],
  figures: ["F4"],
  keyCard: ["h"],
  talk: ["v", "F8"],
  chat: ["Enter"],
  menu: ["Escape"],
};

export const PRESETS = {
  classic: { keys: CLASSIC_KEYS, mouseSteers: false },
  wasd: {
    keys: {
      ...CLASSIC_KEYS,
      faster: ["w"],
      slower: ["s"],
      rollLeft: ["a"],
      rollRight: ["d"],
      yawLeft: ["q"],
      yawRight: ["e"],
      allStop: [" "],
    },
    mouseSteers: true,
  },
} satisfies Record<string, Preset>;

export const keyMapShape = z
  .object({
    /** The one that the player started from. */
    preset: z.enum(["classic", "wasd"]).catch("classic"),
    keys: z.unknown().optional(),
    mouseSteers: z.boolean().catch(false),
    /** For the mouse, and for a finger that drags. */
    pointerSpeed: z.number().min(SLOWEST_POINTER).max(FASTEST_POINTER).catch(1),
    pointerInverted: z.boolean().catch(false),
  })
  .transform((map) => ({
    ...map,
    keys: restoredBindings(map.keys, z.string().min(1).max(32), PRESETS[map.preset].keys),
  }));

export type KeyMap = z.output<typeof keyMapShape>;

export const keyMap = new Remembered<KeyMap>("wardroom:keys", keyMapShape);
