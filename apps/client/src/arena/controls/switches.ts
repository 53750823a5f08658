import { clamp } from "@wardroom/physics";
import { DIMMEST_HUD, preferences } from "../preferences.ts";
import type { Action } from "./actions.ts";

const BRIGHTNESS_STEP_PERCENT = 10;

function brighten(steps: number): string {
  const wanted = Math.round(100 * preferences.value.hudBrightness) + steps * BRIGHTNESS_STEP_PERCENT;
  const percent = clamp(wanted, 100 * DIMMEST_HUD, 100);
  preferences.change({ hudBrightness: percent / 100 });
  return `HUD ${percent}%`;
}

function toggle(setting: "stars" | "music" | "figures", name: string): string {
  const on = !preferences.value[setting];
  preferences.change({ [setting]: on });
  return `${name} ${on ? "on" : "off"}`;
}

/** The actions that change a preference. Each says what it has done. */
export const SWITCHES: Readonly<Partial<Record<Action, () => string>>> = {
  brighter: () => brighten(1),
  dimmer: () => brighten(-1),
  stars: () => toggle("stars", "Stars"),
  music: () => toggle("music", "Music"),
  figures: () => toggle("figures", "Figures"),
};
