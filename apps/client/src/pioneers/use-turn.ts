import type {
  Legal,
  PioneersAction,
  PioneersBox,
  PioneersOwn,
  PioneersShared,
  Terms,
} from "@wardroom/games/pioneers";
import { useState } from "react";
import { reasonOf } from "../shell/attempt.ts";
import type { BoardProps } from "../table/board-game.ts";

export type PioneersBoardProps = BoardProps<PioneersShared, PioneersOwn, PioneersAction, PioneersBox>;

const NOTHING_LEGAL: Legal = {
  ...{ roll: false, builds: [], buy: false, plays: [], prompt: null, discard: 0, exchange: false },
  ...{
    offer: false,
    accept: false,
    decline: false,
    trades: [],
    withdraw: false,
    takeBack: false,
    end: false,
  },
};

/** What the player has begun, and the server does not know of yet. */
export type Intent = { kind: "build"; piece: number } | { kind: "trade"; terms: Terms };

/** A position, and the ways for its viewer to act on it. */
export interface Turn extends Omit<PioneersBoardProps, "play"> {
  /** Nothing, while the table takes no move from this page. */
  legal: Legal;
  intent: Intent | undefined;
  intend: (intent: Intent | undefined) => void;
  /** A move is on its way. */
  busy: boolean;
  send: (action: PioneersAction) => void;
  /** Says something beside the last click. */
  say: (text: string) => void;
}

function allows(legal: Legal, intent: Intent): boolean {
  return intent.kind === "build"
    ? legal.builds.some(({ piece }) => piece === intent.piece)
    : legal.exchange || legal.offer;
}

export function useTurn({ play, ...position }: PioneersBoardProps, say: Turn["say"]): Turn {
  const { shared, viewer, blocked } = position;
  const legal = viewer && blocked === undefined ? viewer.own.legal : NOTHING_LEGAL;

  // An intent holds for one moment of the game, so that it outlives neither its offer nor a change of viewer.
  const moment = JSON.stringify([viewer?.seat, viewer?.own.hand, shared.turn, shared.offer?.number]);
  const [begun, setBegun] = useState<{ moment: string; intent?: Intent }>({ moment });
  if (begun.moment !== moment) setBegun({ moment });

  // A move's patch comes before its acknowledgement, and already frees the page for the next one.
  const [sentAt, setSentAt] = useState<number>();
  const now = shared.latest.number;
  const busy = sentAt === now;

  function send(action: PioneersAction): void {
    if (busy) return;
    setSentAt(now);
    play(action)
      .then(
        () => setBegun((since) => (since === begun ? { moment: since.moment } : since)),
        (error: unknown) => say(reasonOf(error)),
      )
      .finally(() => setSentAt((since) => (since === now ? undefined : since)));
  }

  return {
    ...position,
    ...{ legal, busy, send, say },
    intent: begun.intent && allows(legal, begun.intent) ? begun.intent : undefined,
    intend: (intent) => setBegun({ moment, intent }),
  };
}
