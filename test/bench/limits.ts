import { designs } from "@wardroom/games/arena";
import { armed, botMatch, MAX_SHIPS, TICK_HZ } from "@wardroom/physics";
import { compileSource } from "@wardroom/skit";
import { GUNSHIP } from "../support/duel.ts";
import { percentile, rounded } from "./figures.ts";

const WARM_UP_TICKS = 30 * TICK_HZ;
const TICKS = 120 * TICK_HZ;

/** As fast, as long-lived and as cheap as a design may make them. They do no harm, so the match goes on. */
const FREE = "heat: 0, power: 0, ammo: 0, range: 800, hull-damage: 0";
const WEAPONS = {
  bolt: "reload: 0.07, speed: 300",
  beam: "reload: 0.07",
  pulse: "reload: 0.3, charge: 0, speed: 300, burst: 25",
  missile: "reload: 2, charge: 0.5, speed: 60, fuel: 8",
};

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index, index % 2 ? 1 : -1));

/** 150 obstacles, 40 of them moving, and each so long that most of the arena is near it. */
const OBSTACLES = [
  ...times(
    40,
    (n, side) => `{ at: [${20 + (n % 5) * 25}, ${side * (40 + 3 * n)}, 0], size: [90, 3, 90], spin: 9 }`,
  ),
  ...times(
    10,
    (n, side) => `{ at: [${100 + 16 * n}, ${side * (60 + 18 * n)}, 0], size: [380, 3, 3], copies: 11 }`,
  ),
];

function stepTimes(kind) {
  const listed = times(4, (n) => `w${n}: { kind: "${kind}", ${FREE}, ${WEAPONS[kind]} }`);
  const text = `most: { space: { weapons: { ${listed.join()} }, arenas: { maze: { rocks: 0, obstacles: [${OBSTACLES.join()}] } } } }`;
  const { weapons, arenas } = designs.read(compileSource([{ path: "most.skit", text }], {}));
  const ships = times(MAX_SHIPS, () => armed({ ...GUNSHIP, hull: 60_000 }, weapons));
  const setup = { seed: 1, arena: arenas[0], weapons, ships, closeAfterSeconds: 3600, practice: false };
  const match = botMatch(
    setup,
    times(MAX_SHIPS, () => "hard"),
  );
  for (const turret of match.ships.flatMap(({ turrets }) => Object.values(turrets))) {
    const bot = turret.gunner;
    const loaded = () => turret.gun.slots.find(({ reloadTicks }) => reloadTicks <= 1)?.place ?? 0;
    turret.gunner = { orders: (nowMs) => [{ ...bot.orders(nowMs)[0], fire: true, weapon: loaded() }] };
  }
  return times(WARM_UP_TICKS + TICKS, () => {
    const startedAtMs = performance.now();
    match.step();
    return performance.now() - startedAtMs;
  }).slice(WARM_UP_TICKS);
}

/** What the heaviest design that is allowed costs: four ships of bots that never let go of a trigger. */
export function benchLimits() {
  const figures = Object.keys(WEAPONS).flatMap((kind) => {
    const ms = stepTimes(kind);
    return [
      [`${kind}StepMsMedian`, rounded(percentile(ms, 0.5), 2)],
      [`${kind}StepMsP99`, rounded(percentile(ms, 0.99), 2)],
    ];
  });
  return Object.fromEntries(figures);
}
