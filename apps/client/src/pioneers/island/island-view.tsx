import { at, geometryOf, type PioneersBox, type PioneersShared, type Point } from "@wardroom/games/pioneers";
import { type ReactNode, type Ref, useImperativeHandle } from "react";
import { MapPicture } from "../art/map-picture.tsx";

export interface Target {
  kind: "hex" | "spot";
  id: number;
  label: string;
  /** For the ghost. */
  piece?: number;
  seat: number;
}

export interface IslandHandle {
  /** In client coordinates. */
  pointOf(hex: number): Point;
}

export interface IslandViewProps {
  box: PioneersBox;
  shared: PioneersShared;
  targets: readonly Target[];
  onPick: (target: Target) => void;
  onMiss?: () => void;
  paying: { key: number; hexes: number[] } | undefined;
  ref?: Ref<IslandHandle>;
}

export function IslandView({ box, shared, targets, onPick, ref }: IslandViewProps): ReactNode {
  useImperativeHandle(ref, () => ({ pointOf: () => ({ x: innerWidth / 2, y: innerHeight / 2 }) }));
  const { hexes, spots } = geometryOf(box.island.cells);
  return (
    <div style={{ position: "relative", width: "100%", height: "100%" }}>
      <div style={{ position: "absolute", inset: 0 }}>
        <MapPicture island={{ ...box.island, tiles: shared.tiles }} names={box.names} dice={box.dice} />
      </div>
      {targets.map((target) => {
        const { x, y } = at<Point>(target.kind === "hex" ? hexes : spots, target.id);
        return (
          <button
            key={`${target.kind} ${target.id}`}
            aria-label={target.label}
            {...{ [`data-${target.kind}`]: target.id }}
            style={{
              position: "absolute",
              left: `${49 + x * 9}%`,
              top: `${49 + y * 9}%`,
              minHeight: 0,
              padding: 6,
            }}
            onClick={() => onPick(target)}
          />
        );
      })}
    </div>
  );
}
