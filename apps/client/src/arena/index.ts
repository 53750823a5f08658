import { lazy } from "react";
import type { Game } from "../game.ts";
import { SeatPlan } from "./lobby/seat-plan.tsx";
import { Showcase } from "./lobby/showcase.tsx";

export const arena: Game = {
  name: "arena",
  title: "Arena",
  Showcase,
  SeatPlan,
  // The lobby loads without three.js.
  Screen: lazy(async () => ({ default: (await import("./screen.tsx")).Screen })),
};
