/**
 * What the tiles that stay on a rack are worth to later turns, as a small network with one hidden layer.
 * `npm run generate:leaves` learns it from self-play. It knows the English set, and ignores any other letter.
 */
export interface LeaveModel {
  /** By tile, and then by which copy of it this is: what it adds to each hidden unit. */
  tiles: Record<string, number[][]>;
  biases: number[];
  /** Points for each hidden unit, when it is above 0. */
  points: number[];
}

/** The rows of the model that a leave switches on. Further copies of a tile count as the last that it knows. */
export function rowsOf({ tiles }: LeaveModel, leave: string): number[][] {
  const rows: number[][] = [];
  for (let place = 0; place < leave.length; place++) {
    const copies = tiles[leave.charAt(place)] ?? [];
    let earlier = 0;
    for (let other = 0; other < place; other++) if (leave[other] === leave[place]) earlier++;
    const row = copies[Math.min(earlier, copies.length - 1)];
    if (row) rows.push(row);
  }
  return rows;
}

export function unitsOf({ biases }: LeaveModel, rows: readonly number[][]): number[] {
  const units = biases.slice();
  for (const row of rows)
    for (let unit = 0; unit < units.length; unit++) units[unit] = (units[unit] ?? 0) + (row[unit] ?? 0);
  return units;
}

export function pointsOf({ points }: LeaveModel, units: readonly number[]): number {
  return units.reduce((sum, level, unit) => sum + Math.max(0, level) * (points[unit] ?? 0), 0);
}

/** In points, against drawing a whole new rack. */
export function worthOfLeave(model: LeaveModel, leave: string): number {
  return pointsOf(model, unitsOf(model, rowsOf(model, leave))) - pointsOf(model, model.biases);
}
