import type { ShipState } from "@wardroom/rooms/protocol";
import { liveryOf } from "../liveries.ts";

export type Loss = Pick<ShipState, "lostTo" | "lostBy">;

export function fateOf({ lostTo, lostBy }: Loss): string {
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
