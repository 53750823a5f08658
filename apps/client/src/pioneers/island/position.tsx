import { at, CORNER_DIRECTIONS, EDGE_DIRECTIONS, type PioneersShared } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import type { Gazetteer } from "./gazetteer.ts";

interface Props {
  gazetteer: Gazetteer;
  shared: PioneersShared;
  names: readonly string[];
}

/** All that the island shows, for a screen reader. */
export function Position({ gazetteer, shared: { spots, harbours }, names }: Props): ReactNode {
  const { hexes, spots: places } = gazetteer.geometry;
  const around = (ring: number[], directions: string[]): string =>
    ring
      .flatMap((spot, side) => (spots[spot] ? `${directions[side]}: ${gazetteer.piece(spot)}` : []))
      .join(", ") || "none";
  const inRows = [...hexes.entries()].sort(([, one], [, other]) => one.r - other.r || one.q - other.q);
  return (
    <section className="spoken" aria-label="The position">
      <h2>The position</h2>
      <table>
        <caption>Hexes, in rows from the north, each from the west</caption>
        <thead>
          <tr>
            {["Hex", "Land", "On its corners", "On its edges"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {inRows.map(([hex, { corners, edges }]) => (
            <tr key={hex}>
              <th scope="row">{gazetteer.reference(hex)}</th>
              <td>{gazetteer.land(hex)}</td>
              <td>{around(corners, CORNER_DIRECTIONS)}</td>
              <td>{around(edges, EDGE_DIRECTIONS)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Along the coast</h3>
      <ul>
        {harbours.map((harbour) => {
          const holders = at(places, harbour.edge).corners.flatMap((corner) => gazetteer.piece(corner) ?? []);
          return (
            <li key={harbour.edge}>
              {[gazetteer.harbour(harbour), gazetteer.bearing(harbour.edge), ...holders].join("; ")}
            </li>
          );
        })}
      </ul>
      {names.map((name, seat) => (
        <div key={seat}>
          <h3>{name}’s pieces</h3>
          <ul>
            {spots.map(
              (placed, spot) =>
                placed?.seat === seat && (
                  <li key={spot}>
                    {gazetteer.piece(spot)} at {gazetteer.place(spot)}
                  </li>
                ),
            )}
          </ul>
        </div>
      ))}
    </section>
  );
}
