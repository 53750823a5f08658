import { asList, isTrue, type Method, ScriptFault, thingType, type Value } from "@wardroom/skit";
import { withArticle } from "../../phrases.ts";
import { at, type Spot } from "../geometry.ts";
import { RESOURCES } from "../hand.ts";
import { spotsFor } from "../placement.ts";
import { activeSeats } from "../play.ts";
import { MAX_ANSWER_LENGTH, type Prompt } from "../view.ts";
import { SURVEY_STEPS } from "./board.ts";
import { asResource, playerThing, playerType } from "./holders.ts";
import { coordinatesOf, pieceType, tileType } from "./places.ts";
import { asMessage, ask, say, type Scene } from "./scene.ts";

const MAX_LABELS = 40;
const MAX_CHOICES = 200;
/** An answer cannot hold these, so a suggestion must not. */
const NO_PLAIN_TEXT = /[\p{Co}\p{Cs}]/gu;

function textFor(scene: Scene, given: Value, usual: string): string {
  return given === null ? (scene.said ?? usual) : asMessage(given);
}

/** Those that a script has listed, once each, or else all. */
function choicesOf(listed: Value, read: (value: Value) => number, all: Iterable<number>): number[] {
  if (listed === null) return [...all];
  if (asList(listed).length > MAX_CHOICES)
    throw new ScriptFault(`A prompt may have at most ${MAX_CHOICES} choices.`);
  return [...new Set(asList(listed).map(read))];
}

function choose(scene: Scene, prompt: Prompt): number {
  return Number(ask(scene, prompt));
}

function placementPrompt(kind: Spot["position"]): Method<Scene> {
  return {
    parameters: ["game?", "piece?"],
    steps: SURVEY_STEPS,
    call(scene, _game: Value, thing: Value) {
      const { setUp, pieces } = scene.edition;
      const usual = { seat: scene.seat, piece: kind === "edge" ? setUp.road : setUp.building };
      const taken = scene.taken?.position === kind ? scene.taken : usual;
      const { seat, piece } = thing === null ? taken : pieceType.subjectOf(thing);
      const { name, position } = at(pieces, piece);
      if (position !== kind) throw new ScriptFault(`${name} does not stand on ${withArticle(kind)}.`);
      const text = textFor(scene, null, `Place ${withArticle(name)}.`);
      return coordinatesOf(
        scene,
        choose(scene, { kind, text, piece, choices: spotsFor(scene, seat, piece) }),
      );
    },
  };
}

export const inputType = thingType<Scene>({
  noun: "the input manager",
  methods: {
    output: { parameters: ["text"], steps: 10, call: say },
    // The table hears of every card that is played, so there is nothing left for this to do.
    announce_development_card_played: { parameters: ["player?", "card?"], call: () => null },
    input_default: {
      parameters: ["text", "default?", "read_result?"],
      steps: 10,
      call(scene, text: Value, usual: Value, reads: Value) {
        if (reads !== null && !isTrue(reads)) return say(scene, text);
        const suggestion = asMessage(usual ?? "")
          .slice(0, MAX_ANSWER_LENGTH)
          .replace(NO_PLAIN_TEXT, "");
        const answer = ask(scene, { kind: "text", text: asMessage(text), choices: [], suggestion });
        return answer === "" || answer === suggestion ? usual : answer;
      },
    },
    prompt_tile_coordinates: {
      parameters: ["game?", "tiles?", "text?"],
      steps: 100,
      call(scene, _game: Value, tiles: Value, text: Value) {
        const choices = choicesOf(tiles, (tile) => tileType.subjectOf(tile).hex, scene.state.tiles.keys());
        const hex = choose(scene, { kind: "hex", text: textFor(scene, text, "Choose a hex."), choices });
        const { q, r } = at(scene.edition.geometry.hexes, hex);
        return [q, r];
      },
    },
    prompt_edge_placement: placementPrompt("edge"),
    prompt_vertex_placement: placementPrompt("vertex"),
    prompt_select_resource_type: {
      parameters: ["text?", "resources?"],
      steps: 100,
      call(scene, text: Value, resources: Value) {
        const choices = choicesOf(resources, (each) => RESOURCES.indexOf(asResource(each)), RESOURCES.keys());
        return at(
          RESOURCES,
          choose(scene, { kind: "resource", text: textFor(scene, text, "Choose a resource."), choices }),
        );
      },
    },
    prompt_select_player: {
      parameters: ["game?", "players?", "text?"],
      steps: 100,
      call(scene, _game: Value, players: Value, text: Value) {
        const choices = choicesOf(
          players,
          (player) => playerType.subjectOf(player).party,
          activeSeats(scene),
        );
        return playerThing(
          scene,
          choose(scene, { kind: "seat", text: textFor(scene, text, "Choose a player."), choices }),
        );
      },
    },
    prompt_select_list_value: {
      parameters: ["text", "labels", "values?"],
      steps: 500,
      call(scene, text: Value, shown: Value, meant: Value) {
        const values = asList(meant ?? shown);
        if (asList(shown).length !== values.length)
          throw new ScriptFault("There must be one label for each value.");
        if (values.length > MAX_LABELS)
          throw new ScriptFault(`A list to choose from may have at most ${MAX_LABELS} values.`);
        const labels = asList(shown).map((label) => asMessage(label).slice(0, MAX_ANSWER_LENGTH));
        return at(
          values,
          choose(scene, { kind: "list", text: asMessage(text), labels, choices: [...values.keys()] }),
        );
      },
    },
  },
});
