/** Axial coordinates, with the island's centre at 0, 0. Hexes stand on a point, so they lie in rows of equal `r`. */
export interface Cell {
  q: number;
  r: number;
}

/** In units of a hex's side, with `y` downwards. */
export interface Point {
  x: number;
  y: number;
}

export interface Hex extends Cell, Point {
  /** Spots, in the order of `CORNER_DIRECTIONS` and `EDGE_DIRECTIONS`. */
  corners: number[];
  edges: number[];
  neighbours: number[];
}

/** Where a piece can stand: a corner, or the middle of an edge. */
export interface Spot extends Point {
  position: "vertex" | "edge";
  /** The land that it touches. */
  hexes: number[];
  /** A corner's neighbours, or an edge's two ends. */
  corners: number[];
  /** The edges that meet at a corner, in the order of its neighbours. An edge has none. */
  edges: number[];
}

/** Hexes are numbered as their cells were given. Spots are numbered corners first. */
export interface Geometry {
  hexes: Hex[];
  spots: Spot[];
  corners: number[];
  edges: number[];
}

export const CORNER_DIRECTIONS = ["north", "north-east", "south-east", "south", "south-west", "north-west"];
export const EDGE_DIRECTIONS = ["north-east", "east", "south-east", "south-west", "west", "north-west"];

/** From a hex's centre to its corners, in half-widths and half-sides, which keeps every corner on whole numbers. */
// prettier-ignore
const CORNER_STEPS = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]] as const;
const HALF_WIDTH = Math.sqrt(3) / 2;

/** For an index that the geometry, the design or the state itself gave. */
export function at<Item>(items: readonly Item[], index: number): Item {
  return items[index] as Item;
}

function centreOf({ q, r }: Cell): Point {
  return { x: (2 * q + r) * HALF_WIDTH, y: 1.5 * r };
}

export function geometryOf(cells: readonly Cell[]): Geometry {
  const spots: Spot[] = [];
  const numbers = new Map<string, number>();
  function spotAt(
    key: string,
    hex: number,
    make: () => Pick<Spot, "position" | "x" | "y" | "corners">,
  ): number {
    const number = numbers.get(key) ?? spots.push({ hexes: [], edges: [], ...make() }) - 1;
    numbers.set(key, number);
    at(spots, number).hexes.push(hex);
    return number;
  }

  const rings = cells.map(({ q, r }, hex) =>
    CORNER_STEPS.map(([across, down]) => {
      const [column, row] = [2 * q + r + across, 3 * r + down];
      const point = { x: column * HALF_WIDTH, y: row / 2 };
      return spotAt(`${column},${row}`, hex, () => ({
        position: "vertex",
        ...point,
        corners: [],
      }));
    }),
  );
  const cornerCount = spots.length;

  const sides = rings.map((ring, hex) =>
    ring.map((corner, side) => {
      const ends = [corner, at(ring, (side + 1) % 6)].sort((a, b) => a - b);
      const [one, other] = [at(spots, at(ends, 0)), at(spots, at(ends, 1))];
      const point = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
      return spotAt(ends.join("-"), hex, () => ({ position: "edge", ...point, corners: ends }));
    }),
  );
  const all = [...spots.keys()];
  const edges = all.slice(cornerCount);
  for (const edge of edges) {
    const ends = at(spots, edge).corners;
    ends.forEach((end, index) => {
      at(spots, end).edges.push(edge);
      at(spots, end).corners.push(at(ends, 1 - index));
    });
  }

  const hexes = cells.map(({ q, r }, hex) => ({
    q,
    r,
    ...centreOf({ q, r }),
    corners: at(rings, hex),
    edges: at(sides, hex),
    neighbours: at(sides, hex).flatMap((edge) => at(spots, edge).hexes.filter((other) => other !== hex)),
  }));
  return { hexes, spots, corners: all.slice(0, cornerCount), edges };
}
