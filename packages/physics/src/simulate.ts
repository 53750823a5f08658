import { BotGunner } from "./bots/gunner.ts";
import { BotPilot } from "./bots/pilot.ts";
import { type Level, SKILLS } from "./bots/skill.ts";
import { MOUNTS } from "./crew.ts";
import { Match } from "./match.ts";
import { nth } from "./numbers.ts";
import { seededRandom } from "./random.ts";
import type { MatchSetup } from "./specs.ts";

/** A match with a whole crew of bots on each ship. */
export function botMatch(setup: MatchSetup, levels: readonly Level[]): Match {
  const match = new Match(setup);
  const random = seededRandom(~setup.seed);
  for (const ship of match.ships) {
    const skill = SKILLS[nth(levels, ship.index)];
    ship.pilot = new BotPilot(match, ship, skill, random);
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
