import { setTimeout as nextFrame } from "node:timers/promises";
import { STRUCK } from "@wardroom/physics";
import { Vec3 } from "cannon-es";
import { Vector3 } from "three";
import { expect, test } from "vitest";
import { Bridge } from "../../apps/client/src/arena/bridge.ts";
import { MatchLink } from "../../apps/client/src/arena/net/match-link.ts";
import { crewedArena, until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";

const { guest } = await testServer();

/** The page's own code for each seat, and then for a spectator. `play` runs their frames until `done`. */
async function bridgesIn(seats) {
  const { id, rooms } = await crewedArena(guest, seats, { hull: 60_000 });
  rooms.push(await (await guest("Watcher")).join(id));
  await rooms[0].request("start");
  await until(() => rooms.every(({ state }) => state.phase === "playing"));
  const bridges = rooms.map((room) => new Bridge(new MatchLink(room)));
  async function play(done = () => true) {
    do {
      await nextFrame(16);
      for (const bridge of bridges) bridge.frame(performance.now());
    } while (!done());
  }
  await play();
  return { bridges, play };
}

/** How far a point is from the middle of the screen, as the mouse would have to turn. */
function offCentre({ rig }, point) {
  const { x, y, z } = rig.camera.worldToLocal(new Vector3().copy(point));
  return { rightRad: Math.atan2(x, -z), downRad: -Math.atan2(y, Math.hypot(x, z)) };
}

function readyA(gunner, kind) {
  gunner.press(`weapon${1 + gunner.link.trigger.gun.slots.findIndex(({ weapon }) => weapon.kind === kind)}`);
}

test("a gunner picks weapons by slot and in turn, and an empty slot changes nothing", async () => {
  const { bridges, play } = await bridgesIn([1, 0, 3]);
  const [gunner] = bridges;
  const { trigger } = gunner.link;
  const ready = [];
  for (const action of ["weapon2", "weapon4", "nextWeapon", "nextWeapon", "previousWeapon"]) {
    gunner.press(action);
    await play();
    ready.push(trigger.gun.slots.indexOf(trigger.slot));
  }
  expect(ready).toEqual([1, 1, 2, 0, 2]);
});

test("a crew mark the enemy ahead, switch turrets and swap seats by their keys", async () => {
  const { bridges, play } = await bridgesIn([0, 1, 3]);
  const [ada, bo] = bridges;
  const { swaps } = ada.link.room.state;
  ada.press("mark");
  await play(() => ada.link.mark?.ship === 1 && bo.link.mark?.ship === 1);
  bo.press("mark");
  await play(() => ada.link.mark === undefined);
  bo.mark(0);
  await play(() => bo.notice);
  expect(bo.notice).toBe("Only an enemy that is still flying can be marked.");

  bo.press("switchTurret");
  await play(() => bo.link.trigger?.mount === "lower");
  for (const offers of [1, 0, 1]) {
    bo.press("swap");
    await play(() => swaps.size === offers && bo.link.room.state.swaps.size === offers);
  }
  ada.held.press("key", "faster");
  ada.press("swap");
  await play(() => bo.role === "pilot" && ada.role === "gunner");
  expect([ada.link.seat, ada.held.has("faster")]).toEqual([2, false]);
});

test("an incoming missile becomes the target and is shot down, with a recoil that spares the aim", async () => {
  const { bridges, play } = await bridgesIn([1, 4, 0, 3]);
  const [defender, attacker] = bridges;
  const struck = [];
  defender.link.news.listeners.add({ onHit: (hit) => hit.seat === 1 && struck.push(STRUCK[hit.struck]) });
  readyA(defender, "beam");
  readyA(attacker, "missile");
  attacker.held.press("key", "fire");
  await play(() => attacker.lock === 0);
  expect([defender.target, defender.targetMissile]).toEqual([1, undefined]);

  const { aimPitch } = attacker.link.trigger.input.data;
  await play(() => attacker.rig.recoil > 0);
  await play();
  expect(attacker.link.trigger.input.data.aimPitch).toBeCloseTo(aimPitch, 3);
  expect(defender.rig.recoil).toBe(0);

  const { missiles } = defender.link.gunfire.ballistics;
  let targeted = false;
  await play(() => {
    const { link, held, targetMissile } = defender;
    if (missiles[0])
      Object.assign(
        held.look,
        offCentre(defender, missiles[0].positionAt(link.clock.shownMs + 16, new Vec3())),
      );
    if (targetMissile) held.press("key", "fire");
    else held.release("key");
    targeted ||= targetMissile !== undefined && defender.target === undefined;
    return struck.includes("missile");
  });
  expect(targeted).toBe(true);
});

test("a spectator follows a ship, then the action, then flies free", async () => {
  const { bridges, play } = await bridgesIn([0, 3]);
  const watcher = bridges.at(-1);
  const { position } = watcher.rig.camera;
  const { poses } = watcher.link;
  watcher.press("nextShip");
  await play();
  expect([watcher.followed, position.distanceTo(poses[1].position) < 40]).toEqual([1, true]);

  watcher.press("camera");
  await play();
  watcher.press("camera");
  await play();
  const start = position.clone();
  watcher.held.press("key", "moveForward");
  await play(() => position.distanceTo(start) > 30);
  expect(position.distanceTo(poses[0].position)).toBeLessThan(start.distanceTo(poses[0].position) - 29);
  watcher.held.look.rightRad = 2;
  await play();
  expect(offCentre(watcher, poses[0].position).rightRad).toBeCloseTo(-2, 1);

  watcher.camera = "action";
  await play(() => Math.abs(offCentre(watcher, poses[0].position).rightRad) < 0.1);
  expect([watcher.followed, position.distanceTo(poses[1].position) < 60]).toEqual([1, true]);
});
