import { at } from "@wardroom/games/pioneers";
import type { ReactNode } from "react";
import { SideEmblem } from "../../table/side-emblem.tsx";
import { LIVERIES } from "../art/index.ts";

export function PlayerName({ seat, names }: { seat: number; names: readonly string[] }): ReactNode {
  return (
    <span className="pioneers-player">
      <SideEmblem side={at(LIVERIES, seat)} />
      <bdi className="clipped">{names[seat]}</bdi>
    </span>
  );
}
