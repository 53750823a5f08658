import type { Game } from "../game.ts";
import { laterScreen } from "../shell/later.tsx";
import { SeatPlan } from "./lobby/seat-plan.tsx";
import { Showcase } from "./lobby/showcase.tsx";

export const arena: Game = {
  name: "arena",
  title: "Arena",
  Showcase,
  SeatPlan,
  // The lobby loads without three.js.
  Screen: laterScreen(async () => (await import("./screen.tsx")).Screen),
};
