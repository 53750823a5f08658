import { HANDS_OFF } from "@wardroom/physics";
import { PerspectiveCamera } from "three";
import { expect, test } from "vitest";
import { MatchLink } from "../../apps/client/src/arena/net/match-link.ts";
import { Cues } from "../../apps/client/src/arena/sound/cues.ts";
import { Headset } from "../../apps/client/src/arena/sound/headset.ts";
import { crewedArena, until } from "../support/arena.ts";
import { testServer } from "../support/server.ts";

const { guest } = await testServer();

/** A page's sound, less the loudspeakers. It listens from the centre, with ship 0 to its right. */
function listenerIn(room) {
  const link = new MatchLink(room);
  const camera = new PerspectiveCamera();
  camera.lookAt(1, 0, 0);
  /** The first time that each sound was played, by its side. */
  const heard = new Map();
  const effects = {
    play(name, place) {
      if (!heard.has(name)) heard.set(name, place ? (place.x > 0 ? "right" : "left") : "headset");
    },
  };
  return { link, heard, cues: new Cues(link, camera, effects), headset: new Headset(link, effects) };
}

test("a duel is heard where it happens, and each seat has its own warnings", async () => {
  const { rooms } = await crewedArena(guest, [1, 3, 0], { hull: 200 });
  await rooms[0].request("start");
  await until(() => rooms.every(({ state }) => state.phase === "playing"));
  const [gunner, victim] = rooms.slice(0, 2).map(listenerIn);
  const aim = { yaw: 0, pitch: 0, fire: true, weapon: 0 };
  async function fireUntil(kind, sound) {
    aim.weapon = gunner.link.setup.weapons.findIndex((weapon) => weapon.kind === kind);
    await until(() => {
      for (const { link, headset } of [gunner, victim]) {
        link.frame(performance.now(), { controls: () => HANDS_OFF, aim: () => aim });
        headset.update();
      }
      return gunner.heard.has(sound) && victim.heard.has(sound);
    });
  }

  expect(gunner.cues.fighting).toBe(false);
  await fireUntil("beam", "shield");
  await fireUntil("missile", "burst");
  await fireUntil("beam", "explosion");
  expect(gunner.cues.fighting).toBe(true);

  const outside = {
    beam: "right",
    missile: "right",
    shield: "left",
    hull: "left",
    burst: "left",
    explosion: "left",
  };
  const both = { ...outside, count: "headset", fight: "headset" };
  expect(Object.fromEntries(gunner.heard)).toEqual({ ...both, scored: "headset", locking: "headset" });
  expect(Object.fromEntries(victim.heard)).toMatchObject({
    ...both,
    lockedOn: "headset",
    incoming: "headset",
  });
  expect(victim.heard.has("scored")).toBe(false);
});
