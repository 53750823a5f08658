import type { ShipState } from "@wardroom/rooms/protocol";
import { liveryOf } from "../liveries.ts";

export function fateOf({ lostTo, lostBy }: Pick<ShipState, "lostTo" | "lostBy">): string {
  switch (lostTo) {
    case "gunfire":
      return `Shot down by ${liveryOf(lostBy).name}`;
    case "collision":
      return "Lost in a collision";
    case "bound":
      return "Burnt by the bound";
    case "":
      return "Last ship flying";
  }
}
