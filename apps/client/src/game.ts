import type { RoomSummary } from "@wardroom/rooms/protocol";
import type { ComponentType } from "react";
import type { Visit } from "./room/visit.ts";

/** All that the page knows of a game. */
export interface Game {
  name: string;
  title: string;
  /** Its panel in the lobby, with the ways to start it. */
  Showcase: ComponentType;
  /** A room's seats at a glance, in the lobby's list. */
  SeatPlan: ComponentType<Pick<RoomSummary, "seats">>;
  /** The whole screen inside one of its rooms. */
  Screen: ComponentType<{ visit: Visit }>;
}
