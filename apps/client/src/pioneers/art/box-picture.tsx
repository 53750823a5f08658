import type { PioneersBox } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { MapPicture } from "./map-picture.tsx";

export function BoxPicture({ box }: { box: PioneersBox }): ReactNode {
  return (
    <div className="box-picture">
      <MapPicture island={box.island} names={box.names} dice={box.dice} />
      <ul>
        {[...box.pieces, ...box.cards].map(({ name }, index) => (
          <li key={index}>{name}</li>
        ))}
      </ul>
    </div>
  );
}
