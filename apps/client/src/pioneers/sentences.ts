import { mention } from "@wardroom/games";
import {
  at,
  type Offer,
  type PioneersBox,
  type PioneersOwn,
  type PioneersShared,
} from "@wardroom/games/pioneers";
import { counted, listed } from "./wording.ts";

function seatsWhere<Item>(items: Item[], test: (item: Item) => boolean): string {
  return listed(items.flatMap((item, seat) => (test(item) ? mention(seat) : [])));
}

function aboutOwnOffer({ replies }: Offer, { legal }: PioneersOwn): string {
  if (legal.trades.length > 0) return "Choose whom to trade with, or withdraw your offer.";
  return replies.some(({ kind }) => kind === "waiting")
    ? "Your offer is out. Wait for replies, or withdraw it."
    : "Nobody took your offer. Change it, or withdraw it.";
}

export function promptOf(shared: PioneersShared, own: PioneersOwn, box: PioneersBox, seat: number): string {
  const { step, offer, turn } = shared;
  const { legal } = own;
  if (legal.prompt) return legal.prompt.text;
  if (legal.discard > 0) return `The ${box.names.robber} strikes. Discard ${counted(legal.discard, "card")}.`;
  if (offer && seat === turn) return aboutOwnOffer(offer, own);
  if (offer) {
    return at(offer.replies, seat).kind === "waiting"
      ? `${mention(turn)} offers you a trade.`
      : `You have replied. ${mention(turn)} chooses whom to trade with.`;
  }
  if (step.kind === "setUp" && legal.builds[0]) {
    const { name } = at(box.pieces, legal.builds[0].piece);
    return `Your turn. Place your ${name} on a glowing ${step.corner === null ? "corner" : "edge"}.`;
  }
  if (legal.roll) return `Your turn. Roll the dice${legal.plays.length > 0 ? ", or play a card first" : ""}.`;
  if (!legal.end) return waitOf(shared, box) ?? `It is ${mention(turn)}’s turn.`;
  if (step.kind === "special") return "Special building phase. Build or buy, then pass.";
  return legal.builds.length > 0 || legal.buy
    ? "Your turn. Build, trade, or end your turn."
    : "Your turn. Trade, or end your turn.";
}

export function waitOf({ step, offer, script, turn }: PioneersShared, box: PioneersBox): string | undefined {
  const player = mention(turn);
  if (script) {
    const doing = script.card === null ? "making a choice" : `playing ${at(box.cards, script.card).name}`;
    return `${mention(script.seat)} is ${doing}.`;
  }
  if (offer) {
    const awaited = seatsWhere(offer.replies, ({ kind }) => kind === "waiting");
    return awaited
      ? `${player} offers a trade. Waiting for ${awaited}.`
      : `${player} is weighing the replies.`;
  }
  switch (step.kind) {
    case "setUp":
      return `${player} is placing their ${at(box.pieces, box.setUp[step.corner === null ? "building" : "road"]).name}.`;
    case "discard":
      return `Waiting for ${seatsWhere(step.owed, (cards) => cards > 0)} to discard.`;
    case "robber":
      return `${player} is moving the ${box.names.robber}.`;
    case "steal":
      return `${player} is choosing whom to rob.`;
    case "special":
      return `Special building phase. ${mention(step.seat)} may build.`;
    case "roll":
    case "main":
      return undefined;
  }
}
