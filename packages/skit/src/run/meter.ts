import { figure, LIMITS } from "../limits.ts";
import { ScriptFault } from "./values.ts";

/** What work costs, in steps. A step is about the time of one name or operator. */
export const COST = { call: 8, member: 2, allocation: 4, item: 1, character: 1 / 4, shownItem: 8, print: 20 };

/** The heights of the functions in progress may add up to this, which takes about half of Node's stack. */
const MOST_HEIGHT = 1_000;

/**
 * The run in progress. There is one meter, not one for each run, so that whatever a script sets off is
 * charged to it: a member's call of `show`, or a hook that a member runs in turn. Runs never interleave.
 */
export const meter = {
  stepsLeft: Infinity,
  calls: 0,
  height: 0,
  /** The offset of the operation under way, which is where a fault is reported. */
  at: 0,
};

export function metered(work: () => void): void {
  const { stepsLeft, calls, height, at } = meter;
  const isOutermost = stepsLeft === Infinity;
  if (isOutermost) meter.stepsLeft = LIMITS.steps;
  try {
    work();
  } finally {
    if (isOutermost) meter.stepsLeft = Infinity;
    meter.calls = calls;
    meter.height = height;
    meter.at = at;
  }
}

export function charge(steps: number): void {
  meter.stepsLeft -= steps;
  if (meter.stepsLeft < 0) {
    throw new ScriptFault(
      `This takes more than ${figure(LIMITS.steps)} steps. Is there a loop that never ends?`,
    );
  }
}

export function enterCall(height: number): void {
  meter.height += height;
  if (++meter.calls > LIMITS.callDepth || meter.height > MOST_HEIGHT) {
    throw new ScriptFault(
      `Calls go too deep here (at most ${LIMITS.callDepth}). Does a function call itself without end?`,
    );
  }
}

export function leaveCall(height: number): void {
  meter.height -= height;
  meter.calls--;
}

/** Called before a string is made. */
export function chargeString(length: number): void {
  if (length > LIMITS.stringLength) {
    throw new ScriptFault(`A string may have at most ${figure(LIMITS.stringLength)} characters.`);
  }
  charge(COST.allocation + length * COST.character);
}

/** Called before a list is made, or grows to `length` by `added` items. */
export function chargeList(length: number, added = length): void {
  if (length > LIMITS.listLength) {
    throw new ScriptFault(`A list may have at most ${figure(LIMITS.listLength)} items.`);
  }
  charge(COST.allocation + added * COST.item);
}

/** Called on the way down into lists of lists. */
export function checkNesting(depth: number): void {
  if (depth > LIMITS.nesting) {
    throw new ScriptFault(
      `These lists are nested more than ${LIMITS.nesting} deep. Does one contain itself?`,
    );
  }
}
