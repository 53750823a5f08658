import type { Random } from "../../random.ts";
import type { Level, View } from "../../rules.ts";
import type { Edition } from "../edition.ts";
import type { PioneersAction, PioneersOwn, PioneersShared } from "../view.ts";
import { byHabit } from "./habits.ts";
import { outlookOf } from "./outlook.ts";
import { randomAction } from "./random-bot.ts";
import { bySearch } from "./search.ts";
import { SKILLS } from "./skill.ts";

export function chooseAction(
  level: Level,
  edition: Edition,
  view: View<PioneersShared, PioneersOwn>,
  random: Random,
): PioneersAction {
  if (level === "random") return randomAction(view, random);
  const outlook = outlookOf(edition, SKILLS[level], view, random);
  const habit = byHabit(outlook);
  return outlook.skill.searchedMoves > 0 ? bySearch(outlook, habit) : habit;
}
