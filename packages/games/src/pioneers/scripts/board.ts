import { asInteger, type Method, ScriptFault, thingType, type Value } from "@wardroom/skit";
import { mention } from "../../mention.ts";
import { withArticle } from "../../phrases.ts";
import { at, type Spot } from "../geometry.ts";
import { obstacleToPlacing, put, spotsFor } from "../placement.ts";
import { announce } from "../play.ts";
import { produce } from "../production.ts";
import { moveRobber, robberPrompt, steal, victimPrompt } from "../robber.ts";
import { bankType, playerThing, playerType } from "./holders.ts";
import { coordinatesOf, hexAt, pieceType, spotAt, tileThings, tileType } from "./places.ts";
import { ask, checkMessages, type Scene } from "./scene.ts";

/** What a script pays for a member that looks at every spot of the island, which may have 169 hexes. */
export const SURVEY_STEPS = 2500;

function rob(scene: Scene, _game: Value, player: Value): void {
  const thief = player === null ? scene.seat : playerType.subjectOf(player).party;
  moveRobber(scene, thief, Number(ask(scene, robberPrompt(scene, thief))));
  const prompt = victimPrompt(scene, thief);
  const victim = prompt.choices.length > 1 ? Number(ask(scene, prompt)) : prompt.choices[0];
  if (victim !== undefined) steal(scene, thief, victim);
}

export const robberType = thingType<Scene>({
  noun: "the robber",
  show: ({ edition }) => edition.names.robber,
  fields: {
    tile: {
      get: (scene) => (scene.state.robber === null ? null : tileType.of({ scene, hex: scene.state.robber })),
    },
  },
  methods: { outside_trigger_effect: { parameters: ["game?", "player?"], steps: SURVEY_STEPS, call: rob } },
});

function placing(position: Spot["position"]): Method<Scene> {
  return {
    parameters: ["x", "y", "direction", "piece"],
    steps: 50,
    call(scene, x: Value, y: Value, direction: Value, thing: Value) {
      const { seat, piece } = pieceType.subjectOf(thing);
      const spot = spotAt(scene, position, x, y, direction);
      const obstacle = obstacleToPlacing(scene, seat, piece, spot);
      if (obstacle) throw new ScriptFault(obstacle);
      put(scene, spot, { seat, piece });
      scene.state.idleTurns = 0;
      scene.built = true;
      announce(scene, `${mention(seat)} places ${withArticle(at(scene.edition.pieces, piece).name)}.`);
      checkMessages(scene);
    },
  };
}

export const boardType = thingType<Scene>({
  noun: "the board",
  fields: { bank: { get: (scene) => bankType.of({ scene, party: "bank" }) } },
  methods: {
    get_tile_with_coords: {
      parameters: ["x", "y"],
      steps: 30,
      call(scene, x: Value, y: Value) {
        const hex = hexAt(scene, x, y);
        return hex < 0 ? null : tileType.of({ scene, hex });
      },
    },
    iter_tiles: {
      parameters: [],
      steps: 100,
      call: (scene) => tileThings(scene, [...scene.state.tiles.keys()]),
    },
    get_neighboring_tiles: {
      parameters: ["tile"],
      steps: 5,
      call: (scene, tile: Value) =>
        tileThings(scene, at(scene.edition.geometry.hexes, tileType.subjectOf(tile).hex).neighbours),
    },
    get_tile_owners: {
      parameters: ["tile"],
      steps: 5,
      call(scene, tile: Value) {
        const { corners } = at(scene.edition.geometry.hexes, tileType.subjectOf(tile).hex);
        return corners
          .flatMap((corner) => scene.state.spots[corner] ?? [])
          .map(({ seat }) => playerThing(scene, seat));
      },
    },
    find_robber: { parameters: [], call: (scene) => robberType.of(scene) },
    get_legal_placements: {
      parameters: ["piece"],
      steps: SURVEY_STEPS,
      call(scene, thing: Value) {
        const { seat, piece } = pieceType.subjectOf(thing);
        return spotsFor(scene, seat, piece).map((spot) => coordinatesOf(scene, spot));
      },
    },
    place_edge_structure: placing("edge"),
    place_vertex_structure: placing("vertex"),
    distribute_resources_for_roll: {
      parameters: ["n"],
      steps: 500,
      call(scene, total: Value) {
        produce(scene, asInteger(total));
        checkMessages(scene);
      },
    },
  },
});
