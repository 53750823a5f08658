import { describe, expect, test } from "vitest";
import { crewedArena, refusalOf, until } from "../support/arena.ts";
import { saveDesign, TOKEN_EXCHANGE } from "../support/designs.ts";
import { testServer } from "../support/server.ts";

const { guest } = await testServer();

const setupOf = ({ state }) => JSON.parse(state.setup);
const modelsOf = (room) => setupOf(room).ships.map(({ spec }) => spec.key);
const carried = (room, ship, mount) =>
  setupOf(room).ships[ship].loadouts[mount].map((place) => setupOf(room).weapons[place].key);

function spaceDraft(space) {
  return { title: "Mine", about: "", files: [{ path: "main.skit", text: `mine: { space: { ${space} } }` }] };
}

describe.concurrent("picks", () => {
  test("the pilot picks the ship and each gunner their weapons, and the match has them", async () => {
    const [pilot, gunner] = (await crewedArena(guest, [0, 2, 3])).rooms;
    await pilot.request("pickShip", { ship: 0, model: "interceptor" });
    await gunner.request("pickWeapons", { ship: 0, mount: "lower", weapons: ["pulse", "missile", "laser"] });
    await pilot.request("pickWeapons", { ship: 0, mount: "upper", weapons: ["pulse"] });
    await pilot.request("start");
    expect(modelsOf(pilot)).toEqual(["interceptor", "corvette"]);
    expect(carried(pilot, 0, "lower")).toEqual(["pulse", "missile"]);
    expect(carried(pilot, 0, "upper")).toEqual(["pulse", "machine-gun"]);
    expect(carried(pilot, 1, "upper")).toEqual(["machine-gun", "laser", "missile"]);
  });

  test("nobody picks for another person, and only the host for a ship of bots", async () => {
    const [host, gunner, enemy] = (await crewedArena(guest, [0, 1, 3], { ships: 3 })).rooms;
    const ship = (room, number) => refusalOf(room.request("pickShip", { ship: number, model: "gunship" }));
    for (const [room, number] of [
      [gunner, 0],
      [enemy, 0],
      [host, 1],
      [enemy, 2],
    ])
      expect(await ship(room, number)).toBe("Its pilot picks the ship.");
    expect(await refusalOf(host.request("pickWeapons", { ship: 0, mount: "upper", weapons: [] }))).toBe(
      "Its gunner picks a turret’s weapons.",
    );
    await host.request("pickShip", { ship: 2, model: "gunship" });
    expect(host.state.ships.map(({ picked }) => picked)).toEqual(["", "", "gunship"]);
  });

  test.each([
    ["pickShip", { ship: 0, model: "yacht" }, /no such ship. It has: corvette, interceptor, gunship/],
    ["pickShip", { ship: 9, model: "gunship" }, /numbered from 0 to 5/],
    ["pickShip", { ship: -1, model: "gunship" }, /numbered from 0 to 5/],
    ["pickWeapons", { ship: 0, mount: "upper", weapons: ["laser pulse"] }, /no such weapon/],
    ["pickWeapons", { ship: 0, mount: "upper", weapons: Array(5).fill("laser") }, /at most 4/],
    ["pickWeapons", { ship: 0, mount: "pilot", weapons: [] }, /upper/],
  ])("%s refuses %j", async (name, request, reason) => {
    const [pilot] = (await crewedArena(guest, [0])).rooms;
    expect(await refusalOf(pilot.request(name, request))).toMatch(reason);
  });

  test("a pick during a match waits for the next one", async () => {
    const [pilot] = (await crewedArena(guest, [0])).rooms;
    await pilot.request("start");
    await pilot.request("pickShip", { ship: 0, model: "gunship" });
    expect(modelsOf(pilot)[0]).toBe("corvette");
    await pilot.request("stand", { seat: 0 });
    await pilot.request("rematch");
    expect(modelsOf(pilot)[0]).toBe("gunship");
  });
});

describe.concurrent("designs", () => {
  const SPACE = `
    ships: { dart: { look: "interceptor", top-speed: 140 } },
    weapons: { lance: { kind: "beam", range: 800 } },
    arenas: { cube: { rocks: 0, obstacles: [{ size: [50, 50, 50] }] } }`;

  test("a room plays its own copy of a design's ship, weapon and arena", async () => {
    const author = await guest("Author");
    const { id, revision } = await saveDesign(author, spaceDraft(SPACE));
    const [pilot] = (await crewedArena(guest, [0], { designs: [id] })).rooms;
    const edited = { ...spaceDraft("ships: { other: {} }"), revision };
    expect((await author.call("PUT", `/api/designs/${id}`, edited)).status).toBe(200);

    await pilot.request("setUp", { options: { designs: [id], hull: 500 } });
    await pilot.request("pickShip", { ship: 1, model: "dart" });
    await pilot.request("pickWeapons", { ship: 1, mount: "upper", weapons: ["lance"] });
    await pilot.request("start");
    expect(setupOf(pilot)).toMatchObject({
      arena: { key: "cube", obstacles: [{ sizeM: [50, 50, 50] }] },
      ships: [{}, { spec: { key: "dart", topSpeedMps: 140 } }],
    });
    expect(carried(pilot, 1, "upper")[0]).toBe("lance");
  });

  test("in a room that is made with a design, the first crew starts with its ship and weapon", async () => {
    const { id } = await saveDesign(await guest("Author"), spaceDraft(SPACE));
    const [pilot] = (await crewedArena(guest, [0, 3], { designs: [id] })).rooms;
    await pilot.request("start");
    expect(modelsOf(pilot)).toEqual(["dart", "corvette"]);
    expect([0, 1].map((ship) => carried(pilot, ship, "lower")[0])).toEqual(["lance", "machine-gun"]);
  });

  test("taking a design away forgets the ship that was picked from it", async () => {
    const { id } = await saveDesign(await guest("Author"), spaceDraft(SPACE));
    const [pilot] = (await crewedArena(guest, [0], { designs: [id] })).rooms;
    await pilot.request("pickShip", { ship: 0, model: "dart" });
    await pilot.request("pickWeapons", { ship: 0, mount: "upper", weapons: ["lance"] });
    await pilot.request("setUp", { options: { arena: "mill" } });
    await pilot.request("start");
    expect([setupOf(pilot).arena.key, modelsOf(pilot)[0]]).toEqual(["mill", "corvette"]);
    expect(carried(pilot, 0, "upper")).toEqual(["machine-gun", "laser", "missile"]);
  });

  test("a late spectator receives a room with the largest designs whole", async () => {
    const author = await guest("Author");
    const obstacles = Array.from(
      { length: 60 },
      (_, index) => `{ at: [${index}, 99.123456, 1], radius: 3.123456 }`,
    );
    const four = (name, body) =>
      [1, 2, 3, 4].map((n) => `${name}${n}: { about: "${"é".repeat(120)}", ${body} }`);
    const designs = [];
    for (const name of ["a", "b", "c", "d"]) {
      const arenas = four(name, `rocks: 0, obstacles: [${obstacles}]`);
      const space = `ships: { ${four(name, "")} }, weapons: { ${four(name, "")} }, arenas: { ${arenas} }`;
      designs.push((await saveDesign(author, spaceDraft(space))).id);
    }
    const { id, rooms } = await crewedArena(guest, [0], { designs, ships: 4 });
    await rooms[0].request("start");
    const late = await author.join(id);
    expect(JSON.parse(late.state.choices).weapons).toHaveLength(20);
    expect(setupOf(late)).toEqual(setupOf(rooms[0]));
    expect(setupOf(late).arena.obstacles).toHaveLength(60);
  });

  test("a design that cannot be flown is refused with the reason", async () => {
    const author = await guest("Author");
    const refusal = async (options) =>
      (await author.call("POST", "/api/rooms", { game: "arena", options })).body.message;
    const tooFast = await saveDesign(author, spaceDraft("ships: { dart: { top-speed: 900 } }"));
    const island = await saveDesign(author, TOKEN_EXCHANGE);
    expect(await refusal({ designs: [tooFast.id] })).toMatch(/top-speed.*140/s);
    expect(await refusal({ designs: [island.id] })).toMatch(/pioneers/i);
    expect(await refusal({ designs: ["nothing"] })).toMatch(/has been deleted/);
    expect(await refusal({ arena: "moon" })).toMatch(/It has: belt, station, mill/);
  });
});

test("the host changes the arena between matches, but not during one, nor the number of ships", async () => {
  const [host] = (await crewedArena(guest, [0], { hull: 1, closeAfterSeconds: 0, fillWithBots: true })).rooms;
  await host.request("start");
  expect(await refusalOf(host.request("setUp", { options: { arena: "station" } }))).toMatch(
    /before the start/,
  );
  await until(() => host.state.phase === "over");
  expect(await refusalOf(host.request("setUp", { seats: 9 }))).toMatch(/number of ships cannot change/);
  await host.request("setUp", { options: { arena: "station" } });
  await host.request("rematch");
  expect(setupOf(host).arena.key).toBe("station");
});

test("the practice range has one ship and two targets, and can be started again at any time", async () => {
  const [learner] = (await crewedArena(guest, [1], { ships: 1, practice: true })).rooms;
  await learner.request("start");
  expect([setupOf(learner).arena.key, ...modelsOf(learner)]).toEqual([
    "range",
    "corvette",
    "target",
    "target",
  ]);
  await learner.request("rematch");
  expect(learner.state.round).toBe(2);
});
