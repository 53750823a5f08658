import type { Random } from "../../random.ts";
import type { Level, View } from "../../rules.ts";
import type { Edition } from "../edition.ts";
import type { PioneersAction, PioneersOwn, PioneersShared } from "../view.ts";
import { randomAction } from "./random-bot.ts";

export function chooseAction(
  _level: Level,
  _edition: Edition,
  view: View<PioneersShared, PioneersOwn>,
  random: Random,
): PioneersAction {
  return randomAction(view, random);
}
