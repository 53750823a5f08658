import type { Client } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { Rules } from "@wardroom/games";
import { identityOf } from "../guarded-room.ts";
import { AskState, SecretState, type TableState, writeShared } from "../protocol/table.ts";
import { deadlineOf } from "./asks.ts";
import type { Progress } from "./store.ts";

/** Projects the game into the schema, in place. Nothing else of a game's state ever enters it. */
export function mirrorGame(
  shown: TableState,
  rules: Rules,
  state: object,
  { moves, asks }: Progress,
  turnMs: number,
): void {
  const outcome = rules.outcome(state);
  shown.assign({ moves, outcome: outcome ? JSON.stringify(outcome) : "" });
  writeShared(rules.shared(state), shown.shared);
  for (let seat = 0; seat < shown.seats.size; seat++) {
    const key = String(seat);
    if (!shown.secrets.has(key)) shown.secrets.set(key, new SecretState());
    shown.secrets.get(key)?.assign({ own: JSON.stringify(rules.own(state, seat)) });

    const ask = asks.find((open) => open.seat === seat);
    if (ask) {
      if (!shown.asks.has(key)) shown.asks.set(key, new AskState());
      const dueAtMs = deadlineOf(ask, turnMs)?.dueAtMs ?? 0;
      shown.asks.get(key)?.assign({ id: ask.id, optional: ask.optional ?? false, dueAtMs });
    } else if (shown.asks.has(key)) {
      shown.asks.delete(key);
    }
  }
}

/** Lets a client see the secrets of the seats that its user holds, and no others. */
export function mirrorView(shown: TableState, client: Client): void {
  // The view is edited, never replaced: a new one would leave the old hand on the client.
  const view = (client.view ??= new StateView());
  for (const [seat, secret] of shown.secrets) {
    const holds = shown.seats.get(seat)?.userId === identityOf(client).user.id;
    if (holds && !view.has(secret)) view.add(secret);
    if (!holds && view.has(secret)) view.remove(secret);
  }
}
