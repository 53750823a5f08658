import {
  asInteger,
  asString,
  type Method,
  ScriptFault,
  type Thing,
  thingType,
  type Value,
} from "@wardroom/skit";
import { mention } from "../../mention.ts";
import { noSuchPiece, pieceNamed } from "../design/pieces.ts";
import { at } from "../geometry.ts";
import { only, type Resource, RESOURCES, sizeOf } from "../hand.ts";
import { announce, handOfParty, pay, playerAt } from "../play.ts";
import { shownPoints } from "../points.ts";
import type { Party } from "../view.ts";
import { pieceType } from "./places.ts";
import { asOneOf, checkMessages, type Scene } from "./scene.ts";

const MAX_TALLY = 1000;

interface Holder<Who extends Party = Party> {
  scene: Scene;
  party: Who;
}

export function asResource(value: Value): Resource {
  return asOneOf(value, RESOURCES, "resource");
}

function asTally(value: Value, min: number): number {
  const tally = asInteger(value);
  if (tally >= min && tally <= MAX_TALLY) return tally;
  throw new ScriptFault(`This must stay between ${min} and ${MAX_TALLY}, and cannot be ${tally}.`);
}

function nameOf(party: Party): string {
  return party === "bank" ? "the bank" : mention(party);
}

function peek({ scene, party }: Holder): void {
  if (party !== "bank" && party !== scene.seat) scene.exposed = true;
}

const resourcesType = thingType<Holder>({
  noun: "a hand of resources",
  item(holder, resource) {
    peek(holder);
    return handOfParty(holder.scene, holder.party)[asResource(resource)];
  },
});

function transfer(holder: Holder, target: Value, what: Value, amount: Value): void {
  const { scene, party: from } = holder;
  const to = (bankType.is(target) ? bankType : playerType).subjectOf(target).party;
  const [resource, count] = [asResource(what), asTally(amount, 0)];
  const cards = `${count} ${scene.edition.names[resource]}`;
  peek(holder);
  if (count > handOfParty(scene, from)[resource])
    throw new ScriptFault(`${from === "bank" ? "The bank" : "That player"} does not have ${cards}.`);
  if (count === 0 || from === to) return;
  pay(scene, from, to, only(resource, count));
  announce(
    scene,
    from === "bank"
      ? `${nameOf(to)} takes ${cards} from the bank.`
      : `${nameOf(from)} gives ${nameOf(to)} ${cards}.`,
  );
  checkMessages(scene);
}

const holderMethods: Record<string, Method<Holder>> = {
  count_resources: { parameters: [], call: ({ scene, party }) => sizeOf(handOfParty(scene, party)) },
  transfer_resources: { parameters: ["to", "r", "n"], steps: 10, call: transfer },
};

export const bankType = thingType<Holder<"bank">>({
  noun: "the bank",
  identity: ({ party }) => party,
  fields: { resources: { get: (holder) => resourcesType.of(holder) } },
  methods: holderMethods,
});

export const playerType = thingType<Holder<number>>({
  noun: "a player",
  show: ({ party }) => mention(party),
  identity: ({ party }) => party,
  fields: {
    name: { get: ({ party }) => mention(party) },
    resources: { get: (holder) => resourcesType.of(holder) },
    points: { get: ({ scene, party }) => shownPoints(scene, party) },
    knights: {
      get: ({ scene, party }) => playerAt(scene, party).knights,
      set: ({ scene, party }, value) => (playerAt(scene, party).knights = asTally(value, 0)),
    },
    hidden_points: {
      get(holder) {
        peek(holder);
        return playerAt(holder.scene, holder.party).hiddenPoints;
      },
      set: ({ scene, party }, value) => (playerAt(scene, party).hiddenPoints = asTally(value, -MAX_TALLY)),
    },
  },
  methods: {
    ...holderMethods,
    get_structure: {
      parameters: ["name"],
      steps: 20,
      call({ scene, party }, value) {
        const name = asString(value).slice(0, 100);
        const piece = pieceNamed(scene.edition.pieces, name);
        if (piece < 0) throw new ScriptFault(noSuchPiece(scene.edition.pieces, name));
        scene.taken = { seat: party, piece, position: at(scene.edition.pieces, piece).position };
        return pieceType.of({ scene, seat: party, piece, spot: null });
      },
    },
  },
});

export function playerThing(scene: Scene, seat: number): Thing {
  return playerType.of({ scene, party: seat });
}
