import { at, covers, type Hand, handOf, RESOURCES } from "@wardroom/games/pioneers";
import type { Turn } from "../use-turn.ts";
import { spelled } from "../wording.ts";

// These only put into words why the server has left something out of `legal`.

type Position = Pick<Turn, "box" | "shared" | "viewer" | "blocked" | "legal">;

function notNow({ blocked, legal, shared }: Position): string | undefined {
  if (blocked !== undefined) return blocked;
  if (shared.step.kind === "setUp") return "That must wait until everyone has set up.";
  if (legal.discard > 0) return "Discard first.";
  if (legal.prompt) return "Make your choice first.";
  return legal.end || legal.roll ? undefined : "That must wait for your turn.";
}

export function whyNotBought(position: Position, cost: Hand, left: number): string {
  const hand = position.viewer?.own.hand ?? cost;
  if (left === 0) return "There are none left.";
  const wait = notNow(position) ?? (position.legal.roll ? "Roll the dice first." : undefined);
  if (wait !== undefined) return wait;
  if (covers(hand, cost)) return "You have nowhere to put it.";
  const lacking = handOf();
  for (const resource of RESOURCES) lacking[resource] = Math.max(0, cost[resource] - hand[resource]);
  return `You are short of ${spelled(lacking, position.box.names)}.`;
}

export function whyNotPlayed(position: Position, card: number): string {
  const { box, shared, viewer } = position;
  if (!at(box.cards, card).playable) return "It stays in your hand.";
  if (!viewer?.own.cards.includes(card)) return "It is new: you can play it from your next turn.";
  if (shared.step.kind === "special") return "No card is played in a special building phase.";
  return notNow(position) ?? "It cannot be played any more in this turn.";
}
