import { sizeOf } from "../hand.ts";
import type { PioneersAction } from "../view.ts";
import { robberWorth } from "./answers.ts";
import { type Goal, goalsOf, ranked } from "./goals.ts";
import { isLegal } from "./habits.ts";
import type { Outlook } from "./outlook.ts";
import { exchangeFor } from "./trading.ts";

const HEXES_TRIED = 3;
const GOALS_TRIED = 4;

/** A way to go on: its first action, and the goal that the next ones trade towards, if it has one. */
export interface Plan {
  action: PioneersAction;
  goal?: Goal;
}

/** The goal's first purchase, or a trade with the bank that leads to it in this turn. */
export function stepTowards(outlook: Outlook, goal: Goal): PioneersAction | undefined {
  return isLegal(outlook, goal) ? goal.step : exchangeFor(outlook, goal.stepCost, goal.stepCost, true);
}

function purchases(outlook: Outlook): Plan[] {
  const plans = new Map<string, Plan>();
  for (const goal of sizeOf(outlook.own.hand) > 0 ? ranked(outlook, goalsOf(outlook)) : []) {
    const action = stepTowards(outlook, goal);
    // Only the best place for each piece: for a road, both as an end and as a way to something.
    const { step } = goal;
    const kind = step.type === "build" ? `${step.piece} ${goal.direct}` : "card";
    if (action && !plans.has(kind)) plans.set(kind, action === step ? { action } : { action, goal });
  }
  return [...plans.values()].slice(0, GOALS_TRIED);
}

/** What is worth trying besides the habit. Set-up, discards and bargaining are left to habit. */
export function plansFor(outlook: Outlook): Plan[] {
  const { prompt, plays, roll, end } = outlook.own.legal;
  const answers = (choices: number[]): Plan[] =>
    choices.map((choice) => ({ action: { type: "answer", choice } }));
  if (prompt?.kind === "victim") return answers(prompt.choices);
  if (prompt?.kind === "robber") {
    const hexes = prompt.choices.toSorted((a, b) => robberWorth(outlook, b) - robberWorth(outlook, a));
    return answers(hexes.slice(0, HEXES_TRIED));
  }
  const cards = plays.map((card): Plan => ({ action: { type: "play", card, orSetAside: true } }));
  if (roll) return [{ action: { type: "roll" } }, ...cards];
  return end && !outlook.shared.offer ? [{ action: { type: "end" } }, ...cards, ...purchases(outlook)] : [];
}
