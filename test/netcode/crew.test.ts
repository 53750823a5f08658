import { setTimeout as nextFrame } from "node:timers/promises";
import { bearingOf, muzzleOf, newPose } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Vector3 } from "three";
import { afterAll, expect, test } from "vitest";
import { Bridge } from "../../apps/client/src/arena/bridge.ts";
import { MatchLink } from "../../apps/client/src/arena/net/match-link.ts";
import { ArenaScene } from "../../apps/client/src/arena/scene/arena-scene.ts";
import { ShipModel } from "../../apps/client/src/arena/scene/ship-model.ts";
import { crewedArena, until } from "../support/arena.ts";
import { CORVETTE, LASER, MISSILE, WEAPONS } from "../support/duel.ts";
import { openRelay } from "../support/relay.ts";
import { testServer } from "../support/server.ts";

const { url, guest } = await testServer();
const relay = await openRelay(url, { roundTripMs: 150, jitterMs: 15 });
afterAll(relay.close);

/** The page's own code for each seat, less the renderer, behind a slow link. */
async function pagesIn(seats) {
  const { rooms } = await crewedArena(guest, seats, { via: relay.url, hull: 60_000 });
  await rooms[0].request("start");
  await until(() => rooms.every(({ state }) => state.phase === "playing"));
  const pages = rooms.map((room) => new Bridge(new MatchLink(room)));
  async function frame() {
    await nextFrame(16);
    for (const page of pages) page.frame(performance.now());
  }
  return { pages, frame };
}

function aimAtEnemy({ poses }, weapon) {
  const way = poses[1].position.vsub(muzzleOf(poses[0], CORVETTE, "upper", new Vec3()));
  return { ...bearingOf(way, {}), weapon: WEAPONS.indexOf(weapon) };
}

test("at top speed, with lag, a gunner's outside view has one ship, fixed where the camera expects it", async () => {
  const { pages, frame } = await pagesIn([0, 1, 2, 3]);
  const [pilot, ...gunners] = pages.slice(0, 3);
  const scenes = gunners.map((gunner) => new ArenaScene(gunner));

  /** Every drawn copy of the gunner's ship, as the camera sees it. */
  function shipsInView(index) {
    const scene = scenes[index];
    const seen = [];
    scene.update(16);
    scene.traverseVisible((object) => {
      if (!(object instanceof ShipModel) || object.name !== "Kestrel") return;
      seen.push(gunners[index].rig.camera.worldToLocal(object.getWorldPosition(new Vector3())));
    });
    return seen;
  }

  await frame();
  const atRest = [0, 1].map((index) => shipsInView(index)[0]);
  for (const { z } of atRest) expect(z).toBeLessThan(-10);

  pilot.held.press("thrust", "faster");
  let framesAtTopSpeed = 0;
  let widestGapM = 0;
  while (framesAtTopSpeed < 30) {
    await frame();
    const pose = gunners[0].link.poses[0];
    if (pose.velocity.length() > 10) pilot.held.press("roll", "rollLeft");
    for (const index of [0, 1]) {
      const seen = shipsInView(index);
      expect(seen).toHaveLength(1);
      expect(seen[0].distanceTo(atRest[index])).toBeLessThan(0.001);
    }
    if (pose.velocity.length() > 0.99 * CORVETTE.topSpeedMps) framesAtTopSpeed++;
    widestGapM = Math.max(widestGapM, pose.position.distanceTo(gunners[0].link.room.state.ships[0]));
  }
  // The newest patch is metres ahead of the frame's pose, so any mixing of the two would have shown.
  expect(widestGapM).toBeGreaterThan(3);

  const tickMs = Math.min(...pages.map(({ link }) => link.clock.shownMs));
  const [first, ...others] = pages.map(({ link }) => link.history.poseAt(0, tickMs, newPose()));
  for (const pose of others) expect(pose).toEqual(first);
});

test("with lag, a shot from a fast ship is judged from where its gunner saw it", async () => {
  const { pages, frame } = await pagesIn([0, 1, 3]);
  const [pilot, gunner] = pages;
  const { link } = gunner;
  const [onScreen, onServer] = [[], []];
  link.gunfire.listeners.add({
    onBeam: ({ firedAtMs }, { target }) => target === 1 && onScreen.push(firedAtMs),
  });
  link.news.listeners.add({ onHit: ({ firedAtMs }) => onServer.push(firedAtMs) });

  // Dives away at a right angle, so that a muzzle which was not rewound would miss by metres.
  const nose = () => pilot.link.poses[0].quaternion.vmult(new Vec3(0, 0, -1));
  const { controls } = pilot.stick;
  pilot.controls = () => ({ ...controls, pitch: -Math.max(0, -nose().z), thrust: Number(nose().y < -0.7) });
  gunner.aim = () => {
    const fire = link.poses[0].velocity.length() > 30 && onScreen.length < 5;
    return { ...aimAtEnemy(link, LASER), fire };
  };
  while (onScreen.length < 5) await frame();
  await expect.poll(() => onServer).toEqual(onScreen);
});

test("with lag, every page traces a missile to the same end from its launch alone, and its gunner counts it once", async () => {
  const { pages, frame } = await pagesIn([1, 0, 3, 4]);
  const [gunner, , enemyPilot] = pages;
  const ends = pages.map(() => []);
  pages.forEach(({ link }, page) =>
    link.gunfire.listeners.add({
      onEnd: ({ target, endsAtMs }) => ends[page].push([target, endsAtMs]),
    }),
  );
  const { gun } = gunner.link.trigger;
  const slot = gun.slotOf(WEAPONS.indexOf(MISSILE));
  const counts = new Set();
  enemyPilot.controls = () => ({ ...enemyPilot.stick.controls, thrust: 0.3, yaw: 0.05 });
  gunner.aim = () => ({ ...aimAtEnemy(gunner.link, MISSILE), fire: slot.ammo === MISSILE.ammo });
  while (ends.some(({ length }) => length === 0) || gunner.link.room.state.hitCount === 0) {
    await frame();
    if (gunner.link.gunfire.flying.length > 0) counts.add(slot.ammo);
  }
  expect(ends).toEqual(pages.map(() => [[1, expect.closeTo(ends[0][0][1], -1)]]));
  expect(counts).toEqual(new Set([MISSILE.ammo - 1]));
});
