import type { Client } from "@colyseus/core";
import { MapSchema, StateView } from "@colyseus/schema";
import type { Rules } from "@wardroom/games";
import { identityOf } from "../guarded-room.ts";
import { AskState, SecretState, type TableState } from "../protocol/table.ts";
import { deadlineOf } from "./asks.ts";
import { Projection } from "./projection.ts";
import type { OpenAsk, Progress } from "./store.ts";

/** Projects the game into the schema, in place. Nothing else of a game's state ever enters it. */
export class Mirror {
  private readonly shared: Projection;
  private readonly secrets: Projection[] = [];
  private state: object | undefined;

  constructor(private readonly shown: TableState) {
    this.shared = new Projection(shown.shared);
  }

  show(rules: Rules, state: object, { moves, asks }: Progress, turnMs: number): void {
    if (state === this.state) return;
    const { shown } = this;
    const outcome = rules.outcome(state);
    shown.moves = moves;
    shown.outcome = outcome ? JSON.stringify(outcome) : "";
    this.shared.show(rules.shared(state));
    for (let seat = 0; seat < shown.seats.size; seat++) {
      (this.secrets[seat] ??= this.addSecret(seat)).show(rules.own(state, seat));
      const ask = asks.find((open) => open.seat === seat);
      this.showAsk(String(seat), ask, turnMs);
    }
    this.state = state;
  }

  private addSecret(seat: number): Projection {
    const own = new MapSchema<string>();
    this.shown.secrets.set(String(seat), new SecretState({ own }));
    return new Projection(own);
  }

  private showAsk(seat: string, ask: OpenAsk | undefined, turnMs: number): void {
    const { asks } = this.shown;
    if (ask) {
      if (!asks.has(seat)) asks.set(seat, new AskState());
      const dueAtMs = deadlineOf(ask, turnMs)?.dueAtMs ?? 0;
      asks.get(seat)?.assign({ id: ask.id, optional: ask.optional ?? false, dueAtMs });
    } else if (asks.has(seat)) asks.delete(seat);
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
