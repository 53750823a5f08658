// A drawing is SVG path data. `Figure` puts it in the page, and the island paints the same data into its textures.

export interface Path {
  kind: "path";
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

/** Centred on the origin, on its baseline. */
export interface Lettering {
  kind: "lettering";
  text: string;
  size: number;
  fill: string;
}

export interface Pose {
  x?: number;
  y?: number;
  scale?: number;
  /** Degrees clockwise. */
  turn?: number;
  mirrored?: boolean;
}

export interface Group extends Required<Pose> {
  kind: "group";
  shapes: Drawing;
}

export type Shape = Path | Lettering | Group;
export type Drawing = readonly Shape[];

export const INK = "#33220f";
export const PAPER = "#fdf6e3";
export const SHADOW = "#1d12053d";
export const FONT = { weight: 600, family: '"Barlow", sans-serif' };

export function flat(d: string, fill: string): Path {
  return { kind: "path", d, fill };
}

export function inked(d: string, fill: string, width = 3, stroke = INK): Path {
  return { kind: "path", d, fill, stroke, width };
}

export function line(d: string, stroke = INK, width = 3): Path {
  return { kind: "path", d, stroke, width };
}

export function lettering(text: string, size: number, fill: string, y: number): Group {
  return posed([{ kind: "lettering", text, size, fill }], { y });
}

export function posed(shapes: Drawing, pose: Pose): Group {
  return { kind: "group", shapes, x: 0, y: 0, scale: 1, turn: 0, mirrored: false, ...pose };
}

/** A copy at each place. A negative scale mirrors it. */
export function scattered(shapes: Drawing, ...places: [x: number, y: number, scale: number][]): Group[] {
  return places.map(([x, y, scale]) => posed(shapes, { x, y, scale: Math.abs(scale), mirrored: scale < 0 }));
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

export function slab(x: number, y: number, width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const bend = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `M${x + radius} ${y}h${across}${bend(1, 1)}v${down}${bend(-1, 1)}h${-across}${bend(-1, -1)}v${-down}${bend(1, -1)}Z`;
}

/** Standing on a point, about the origin. */
export function hexagon(side: number): string {
  const across = +(side * Math.cos(Math.PI / 6)).toFixed(2);
  return `M0 ${-side}l${across} ${side / 2}v${side}L0 ${side}l${-across} ${-side / 2}v${-side}Z`;
}
