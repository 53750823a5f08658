import { setTimeout as nextFrame } from "node:timers/promises";
import { standardCatalogue } from "@wardroom/games/arena";
import { copiesOf, OBSTACLE_LOOKS, PICKUP_KINDS } from "@wardroom/physics";
import { Matrix4, Vector3 } from "three";
import { expect, test } from "vitest";
import { Bridge } from "../../apps/client/src/arena/bridge.ts";
import { MatchLink } from "../../apps/client/src/arena/net/match-link.ts";
import { ArenaScene } from "../../apps/client/src/arena/scene/arena-scene.ts";
import { Lighting } from "../../apps/client/src/arena/scene/lighting.ts";
import { Obstacles } from "../../apps/client/src/arena/scene/world/obstacles.ts";
import { crewedArena, hold, until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";

const { guest } = await testServer();

/** The first seat's page, less the renderer. */
async function pageIn(seats, options) {
  const { rooms } = await crewedArena(guest, seats, options);
  await rooms[0].request("start");
  await until(() => rooms.every(({ state }) => state.phase === "playing"));
  const bridge = new Bridge(new MatchLink(rooms[0]));
  const scene = new ArenaScene(bridge);
  async function drawUntil(condition) {
    do {
      await nextFrame(16);
      bridge.frame(performance.now());
      scene.update(16);
    } while (!condition());
  }
  return { rooms, bridge, scene, drawUntil };
}

function drawnIn(root) {
  const drawn = [];
  root.traverse((object) => object.material && drawn.push(object));
  return drawn;
}

function placeOf(mesh, index) {
  return new Vector3().setFromMatrixPosition(mesh.getMatrixAt(index, new Matrix4()));
}

test.concurrent(
  "no design can take four ships past 100 draw calls, even with everything in view",
  async () => {
    const { scene } = await pageIn([0], { ships: 4 });
    const [plain] = standardCatalogue().arenas.find(({ key }) => key === "station").obstacles;
    const balls = Array.from({ length: 148 }, (_, more) => ({ shape: "ball", radiusM: 3 + more }));
    const everySort = OBSTACLE_LOOKS.flatMap((look) =>
      [{}, ...balls].flatMap((solid) => copiesOf({ ...plain, ...solid, look, copies: 1 })),
    );
    scene.remove(scene.obstacles).add(new Obstacles(everySort, new Lighting()));
    expect(drawnIn(scene).length).toBeLessThanOrEqual(100);
  },
);

test.concurrent(
  "a pilot sees obstacles where their ship will meet them, and pickups where the server put them",
  async () => {
    const { bridge, scene, drawUntil } = await pageIn([0, 3], { arena: "mill" });
    const { link } = bridge;
    const { pickups } = link.room.state;
    await drawUntil(() => pickups[0].present);
    const signs = scene.pickups.signs[PICKUP_KINDS[0]];
    expect(signs.count).toBe(1);
    expect(placeOf(signs, 0).distanceTo(pickups[0])).toBeLessThan(0.001);

    const moons = scene.obstacles.batches.find(({ obstacles }) => obstacles[0].spec.look === "ice");
    const gapAt = (timeMs) => placeOf(moons, 0).distanceTo(moons.obstacles[0].bodyAt(timeMs).position);
    expect(gapAt(link.obstacleMs)).toBeLessThan(0.001);
    expect(gapAt(link.clock.shownMs)).toBeGreaterThan(0.5);
  },
);

test.concurrent("a ship under fire flashes its shield, then sheds debris, and then is gone", async () => {
  const { rooms, bridge, scene, drawUntil } = await pageIn([0, 1, 3], { hull: 100 });
  const [own, enemy] = scene.fleet.models;
  hold(rooms[1], { fire: true, aimPitch: -0.004 });
  await drawUntil(() => enemy.shield.visible);
  expect(own.shield.visible).toBe(false);
  await drawUntil(() => scene.effects.debris.count > 0);
  expect(bridge.link.room.state.ships[1].shield).toBe(0);
  await drawUntil(() => !enemy.visible);
  expect(own.visible).toBe(true);
  expect(scene.effects.debris.count).toBeGreaterThan(30);
});

test.concurrent.for([
  { seat: 0, arcs: true, frame: "canopy", seen: [] },
  { seat: 1, arcs: false, frame: "cupola", seen: ["hull", "lower"] },
])(
  "seat $seat looks out through the $frame, and only the pilot sees the arcs",
  async ({ seat, arcs, frame, seen }) => {
    const { bridge, scene, drawUntil } = await pageIn([seat]);
    const [own, other] = scene.crewViews;
    const { hull, turrets } = scene.fleet.models[0];
    const shown = (parts) => Object.keys(parts).filter((name) => parts[name].visible);
    await drawUntil(() => true);
    expect([own.arcs.visible, other.arcs.visible, own.cockpit.visible]).toEqual([arcs, false, false]);
    bridge.press("view");
    await drawUntil(() => true);
    expect([own.cockpit.visible, other.cockpit.visible]).toEqual([true, false]);
    expect(shown({ canopy: own.cockpit.canopy, cupola: own.cockpit.cupola })).toEqual([frame]);
    expect(shown({ hull, ...turrets })).toEqual(seen);
  },
);

test.concurrent("a closed scene has freed every geometry and material, and hears no more", async () => {
  const { bridge, scene } = await pageIn([0]);
  const { news, gunfire } = bridge.link;
  const held = new Set(drawnIn(scene).flatMap(({ geometry, material }) => [geometry, material]));
  for (const each of held) each.addEventListener("dispose", () => held.delete(each));
  scene.close();
  expect(held.size).toBe(0);
  for (const part of [scene.fleet, scene.pickups]) expect(news.listeners).not.toContain(part);
  expect(gunfire.listeners).not.toContain(scene.fleet.shots);
});
