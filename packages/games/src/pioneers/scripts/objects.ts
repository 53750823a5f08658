import { type Host, isTrue, thingType, type Value } from "@wardroom/skit";
import { TERRAINS } from "../design/drawn-map.ts";
import { throwDice, totalOf } from "../dice.ts";
import { at } from "../geometry.ts";
import { RESOURCES } from "../hand.ts";
import { activeSeats } from "../play.ts";
import { boardType, robberType } from "./board.ts";
import { bankType, playerThing, playerType } from "./holders.ts";
import { inputType } from "./input.ts";
import { pieceType, tileType } from "./places.ts";
import { asMessage, asOneOf, say, type Scene, STOP } from "./scene.ts";

function playersOf(scene: Scene): Value[] {
  return activeSeats(scene).map((seat) => playerThing(scene, seat));
}

const diceType = thingType<Scene>({
  noun: "the dice",
  methods: {
    roll: {
      parameters: [],
      steps: 50,
      call: ({ edition, random }) => totalOf(throwDice(edition.dice, random)),
    },
  },
});

const gameType = thingType<Scene>({
  noun: "the game",
  fields: {
    players: { get: playersOf },
    board: { get: (scene) => boardType.of(scene) },
    input_manager: { get: (scene) => inputType.of(scene) },
    dice: { get: (scene) => diceType.of(scene) },
    resource_types: { get: () => [...RESOURCES] },
    turn_count: { get: ({ state }) => state.turns },
  },
  methods: {
    name_of: {
      parameters: ["resource"],
      call: ({ edition }, terrain: Value) => edition.names[asOneOf(terrain, TERRAINS, "resource type")],
    },
    refuse: {
      parameters: ["reason"],
      call(scene, reason: Value) {
        scene.stop = { refusal: asMessage(reason) || "That cannot be done now." };
        throw STOP;
      },
    },
  },
});

const cardType = thingType<{ scene: Scene; card: number }>({
  noun: "a card",
  show: ({ scene, card }) => at(scene.edition.cards, card).name,
  fields: {
    name: { get: ({ scene, card }) => at(scene.edition.cards, card).name },
    description: { get: ({ scene, card }) => at(scene.edition.cards, card).description },
    played: { get: ({ scene }) => scene.spent, set: ({ scene }, value) => (scene.spent = isTrue(value)) },
  },
});

/** The members of each object, under the name that scripts usually give it. */
export const SCRIPT_MEMBERS: Record<string, readonly string[]> = {
  game: gameType.members,
  input_manager: inputType.members,
  dice: diceType.members,
  board: boardType.members,
  bank: bankType.members,
  robber: robberType.members,
  player: playerType.members,
  tile: tileType.members,
  structure: pieceType.members,
  self: cardType.members,
};

function argument(scene: Scene, name: string): Value | undefined {
  const { seat, occasion, state } = scene;
  switch (name) {
    case "game":
      return gameType.of(scene);
    case "board":
      return boardType.of(scene);
    case "players":
      return playersOf(scene);
    case "player":
      return playerThing(scene, seat);
    case "dice_value":
      return state.roll && state.step.kind !== "roll" ? totalOf(state.roll.faces) : null;
    case "structure":
      return occasion.kind === "build"
        ? pieceType.of({ scene, seat, piece: occasion.piece, spot: occasion.spot })
        : undefined;
    default:
      return undefined;
  }
}

/** All that a script can reach. */
export function hostOf(scene: Scene): Host {
  const { occasion } = scene;
  return {
    argument: (name) => argument(scene, name),
    self: "card" in occasion ? cardType.of({ scene, card: occasion.card }) : null,
    print: (text) => say(scene, text),
  };
}
