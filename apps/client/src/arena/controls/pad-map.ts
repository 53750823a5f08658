import { z } from "zod";
import { Remembered } from "../../shell/remembered.ts";
import { ALL_AXES, type Axis, recordOf } from "./actions.ts";
import { type Bindings, bindingsOf, restoredBindings } from "./bindings.ts";

export const NO_AXIS = -1;
export const WIDEST_DEAD_ZONE = 0.5;

export interface Pad extends Pick<Gamepad, "id" | "mapping" | "axes"> {
  readonly buttons: readonly { readonly pressed: boolean }[];
}

export interface AxisMap {
  /** Among the device's axes, or `NO_AXIS`. */
  index: number;
  inverted: boolean;
  deadZone: number;
}

/** What one of the device's axes reads at its ends and at rest. */
export interface Range {
  min: number;
  centre: number;
  max: number;
}

export interface PadMap {
  axes: Readonly<Record<Axis, AxisMap>>;
  /** By the device's own axes. Empty until it is calibrated. */
  ranges: readonly Range[];
  buttons: Bindings<number>;
}

export const FULL_RANGE: Range = { min: -1, centre: 0, max: 1 };

function axesOf(indices: Partial<Record<Axis, number>>, deadZone: number, inverted?: Axis): PadMap["axes"] {
  return recordOf(ALL_AXES, (axis) => ({
    index: indices[axis] ?? NO_AXIS,
    inverted: axis === inverted,
    deadZone,
  }));
}

const GAMEPAD: PadMap = {
  axes: axesOf({ roll: 0, pitch: 1, yaw: 2, traverse: 2, elevation: 3, slide: 0, advance: 1 }, 0.15),
  ranges: [],
  buttons: bindingsOf({
    faster: [7],
    slower: [6],
    allStop: [1],
    assist: [13],
    fire: [7, 0],
    previousWeapon: [4],
    nextWeapon: [5],
    steady: [1],
    switchTurret: [13],
    mark: [2],
    swap: [12],
    camera: [0],
    previousShip: [4],
    nextShip: [5],
    moveUp: [7],
    moveDown: [6],
    view: [3],
    keyCard: [8],
  }),
};

function joystick(twist: number): PadMap {
  return {
    axes: axesOf({ roll: 0, pitch: 1, yaw: twist, traverse: 0, elevation: 1 }, 0.08, "elevation"),
    ranges: [],
    buttons: bindingsOf({
      fire: [0],
      mark: [1],
      faster: [2],
      slower: [3],
      allStop: [4],
      nextWeapon: [2],
      previousWeapon: [3],
      steady: [4],
      camera: [0],
      nextShip: [2],
      previousShip: [3],
      moveForward: [2],
      moveBack: [3],
      view: [5],
    }),
  };
}

/** Some systems list ten axes for any stick, in USB's order. The twist is then the sixth. */
export function usualMapOf({ mapping, axes }: Pad): PadMap {
  return mapping === "standard" ? GAMEPAD : joystick(axes.length >= 10 ? 5 : 2);
}

/** From -1 to 1. It rises from zero at the edge of the dead zone, so there is no step there. */
export function pastDeadZone(push: number, deadZone: number): number {
  const share = (Math.abs(push) - deadZone) / (1 - deadZone);
  return share > 0 ? Math.sign(push) * Math.min(1, share) : 0;
}

export function deflectionOf({ axes }: Pad, map: PadMap, axis: Axis): number {
  const { index, inverted, deadZone } = map.axes[axis];
  if (index === NO_AXIS) return 0;
  const { min, centre, max } = map.ranges[index] ?? FULL_RANGE;
  const offset = (axes[index] ?? centre) - centre;
  const push = offset / (offset < 0 ? centre - min : max - centre);
  return pastDeadZone(inverted ? -push : push, deadZone);
}

const reading = z.number().min(-1).max(1);
const rangeShape = z
  .object({ min: reading, centre: reading, max: reading })
  .refine(({ min, centre, max }) => min < centre && centre < max);
const axisShape = z.object({
  index: z.int().min(NO_AXIS),
  inverted: z.boolean(),
  deadZone: z.number().min(0).max(WIDEST_DEAD_ZONE),
});
const fields = z.record(z.string(), z.unknown()).catch({});

/** Whatever is damaged falls back by itself. */
export function restoredPadMap(stored: unknown, usual: PadMap): PadMap {
  const { axes, ranges, buttons } = fields.parse(stored);
  return {
    axes: recordOf(ALL_AXES, (axis) => axisShape.catch(usual.axes[axis]).parse(fields.parse(axes)[axis])),
    ranges: z.array(rangeShape.catch(FULL_RANGE)).catch([]).parse(ranges),
    buttons: restoredBindings(buttons, z.int().min(0), usual.buttons),
  };
}

/** By the name that a device gives. Each is checked when its device is seen, which decides its defaults. */
export const padMaps = new Remembered("wardroom:pads", z.object({ pads: fields }));

const restored = new Map<string, PadMap>();
padMaps.subscribe(() => restored.clear());

export function mapOf(pad: Pad): PadMap {
  const map = restored.get(pad.id) ?? restoredPadMap(padMaps.value.pads[pad.id], usualMapOf(pad));
  restored.set(pad.id, map);
  return map;
}

export function remap(pad: Pad, changes: Partial<PadMap>): void {
  padMaps.change({ pads: { ...padMaps.value.pads, [pad.id]: { ...mapOf(pad), ...changes } } });
}
