interface Junction {
  blocked: boolean;
  exits: { road: { used: boolean }; to: Junction }[];
  reached: boolean;
}

function longestFrom(junction: Junction): number {
  junction.reached = true;
  let longest = 0;
  for (const { road, to } of junction.exits) {
    if (road.used) continue;
    road.used = true;
    longest = Math.max(longest, 1 + (to.blocked ? 0 : longestFrom(to)));
    road.used = false;
  }
  return longest;
}

/** The most roads in one route that takes none twice. It may start or end at a blocked vertex, but not pass one. */
export function longestRoad(roads: [number, number][], blocked: Set<number>): number {
  const junctions = new Map<number, Junction>();
  function junctionAt(vertex: number): Junction {
    let junction = junctions.get(vertex);
    if (!junction)
      junctions.set(vertex, (junction = { blocked: blocked.has(vertex), exits: [], reached: false }));
    return junction;
  }
  for (const ends of roads) {
    const [one, other, road] = [junctionAt(ends[0]), junctionAt(ends[1]), { used: false }];
    one.exits.push({ road, to: other });
    other.exits.push({ road, to: one });
  }

  // A route that cannot be made longer ends where it is blocked or where an odd number of roads meet.
  // A network with no such place can be walked whole from anywhere.
  let longest = 0;
  for (const junction of junctions.values()) {
    if (junction.blocked || junction.exits.length % 2 === 1)
      longest = Math.max(longest, longestFrom(junction));
  }
  for (const junction of junctions.values()) {
    if (!junction.reached) longest = Math.max(longest, longestFrom(junction));
  }
  return longest;
}
