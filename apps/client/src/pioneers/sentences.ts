import { counted, listed, mention } from "@wardroom/games";
import { at, type PioneersBox, type PioneersOwn, type PioneersShared } from "@wardroom/games/pioneers";

function seatsWhere<Item>(items: Item[], test: (item: Item) => boolean): string {
  return listed(items.flatMap((item, seat) => (test(item) ? mention(seat) : [])));
}

export function promptOf(shared: PioneersShared, own: PioneersOwn, box: PioneersBox, seat: number): string {
  const { step, offer, turn } = shared;
  const { legal } = own;
  if (legal.prompt) return legal.prompt.text;
  if (legal.discard > 0) return `The ${box.names.robber} strikes. Discard ${counted(legal.discard, "card")}.`;
  if (offer && seat !== turn) return `${mention(turn)} offers you a trade.`;
  if (offer) {
    return legal.trades.length > 0
      ? "Choose whom to trade with, or withdraw your offer."
      : "You cannot pay what they ask. Change your offer, or withdraw it.";
  }
  if (step.kind === "setUp" && legal.builds[0]) {
    const { name } = at(box.pieces, legal.builds[0].piece);
    return `Your turn. Place your ${name} on a glowing ${step.corner === null ? "corner" : "edge"}.`;
  }
  if (legal.roll) return `Your turn. Roll the dice${legal.plays.length > 0 ? ", or play a card first" : ""}.`;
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
