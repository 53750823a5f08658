import { BotGunner } from "./bots/gunner.ts";
import { BotPilot } from "./bots/pilot.ts";
import { type Level, SKILLS } from "./bots/skill.ts";
import { MOUNTS } from "./crew.ts";
import { Match, STANDARD_CLOSE_AFTER_SECONDS, STANDARD_HULL } from "./match.ts";
import { nth } from "./numbers.ts";
import { seededRandom } from "./random.ts";

/** A standard match with a whole crew of bots on each ship. */
export function botMatch(seed: number, levels: readonly Level[]): Match {
  const match = new Match({
    seed,
    ships: levels.length,
    hull: STANDARD_HULL,
    closeAfterSeconds: STANDARD_CLOSE_AFTER_SECONDS,
  });
  const random = seededRandom(~seed);
  for (const ship of match.ships) {
    const skill = SKILLS[nth(levels, ship.index)];
    ship.pilot = new BotPilot(match, ship, "upper", random);
    for (const mount of MOUNTS) ship.turrets[mount].gunner = new BotGunner(match, ship, mount, skill, random);
  }
  return match;
}

/** Steps until the match is decided, or long after the bound must have decided it. */
export function playOut(match: Match): Match {
  const giveUpAtMs = match.space.bound.closesAtMs + 600_000;
  while (!match.outcome && match.timeMs < giveUpAtMs) match.step();
  return match;
}
