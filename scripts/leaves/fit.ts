import { anyOf, type Random } from "@wardroom/physics";
import { type LeaveModel, pointsOf, rowsOf, unitsOf } from "../../packages/games/src/words/bots/leaves.ts";
import type { Sample } from "./self-play.ts";

const UNITS = 40;
const COPIES = 3;
const FIRST_RATE = 3e-4;
/** Pulls the weights of rare tiles towards 0, so that they do not learn the luck of a few racks. */
const DECAY = 0.015;

export function untrainedModel(tiles: string, random: Random): LeaveModel {
  const row = (size: number): number[] => Array.from({ length: UNITS }, () => size * (2 * random() - 1));
  const copies = (): number[][] => Array.from({ length: COPIES }, () => row(0.3));
  const points = row(1).map(Math.sign);
  return {
    tiles: Object.fromEntries([...new Set(tiles)].map((tile) => [tile, copies()])),
    biases: row(1),
    points,
  };
}

/**
 * The drawn tiles came at random, so any of them may be counted as kept and the rest are still a fair draw. That
 * teaches the model the bad leaves too, which a good player never keeps.
 */
function leaveIn({ kept, drawn }: Sample, random: Random): string {
  const count = random() < 0.3 ? 0 : Math.floor(random() * drawn.length);
  const from = Math.floor(random() * drawn.length);
  return kept + (drawn + drawn).slice(from, from + count);
}

/** Gradient descent on the squared error of a rack's worth given its leave, at a rate that falls to 0. */
export function fit(model: LeaveModel, samples: readonly Sample[], steps: number, random: Random): void {
  const { biases, points } = model;
  const mean = samples.reduce((sum, { worth }) => sum + worth, 0) / samples.length;
  for (let step = 0; step < steps; step++) {
    const sample = anyOf(random, samples);
    const rows = rowsOf(model, leaveIn(sample, random));
    const units = unitsOf(model, rows);
    const rate = FIRST_RATE * (1 - step / steps);
    const error = sample.worth - mean - pointsOf(model, units);
    for (let unit = 0; unit < UNITS; unit++) {
      const level = units[unit] ?? 0;
      const weight = points[unit] ?? 0;
      const push = level > 0 ? error * weight : 0;
      points[unit] = weight + rate * (error * Math.max(0, level) - DECAY * weight);
      biases[unit] = (biases[unit] ?? 0) + rate * push;
      for (const row of rows) row[unit] = (row[unit] ?? 0) + rate * (push - DECAY * (row[unit] ?? 0));
    }
  }
}
