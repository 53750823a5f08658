import {
  type Card,
  labelOf,
  type SequenceAction,
  type SequenceOwn,
  type SequenceShared,
} from "@wardroom/games/sequence";
import { useEffect, useState } from "react";
import { reasonOf } from "../shell/attempt.ts";
import type { BoardProps } from "../table/board-game.ts";
import { type Click, clickOn } from "./click.ts";

export type SequenceBoardProps = BoardProps<SequenceShared, SequenceOwn, SequenceAction>;

const NOTICE_MS = 4000;

/** A move on its way: waiting for the player's second click, or for the server. */
type Pending =
  | { stage: "confirm"; card: Card; square: number; question: string }
  | { stage: "sent"; square: number | undefined };

/** It holds for one moment of the game, so that nothing half-made outlives a jump or a change of viewer. */
interface Intent {
  moment: string;
  /** A place in the hand, which may hold a card twice. */
  place?: number;
  pending?: Pending;
}

interface Notice {
  text: string;
  /** With none, it is about the hand. */
  square: number | undefined;
  seat: number | undefined;
  /** The server's refusal has none: it may be the very news that the game has moved on. */
  moment?: string;
}

export interface Turn {
  /** Whether the viewer may move now. */
  live: boolean;
  place: number | undefined;
  chosen: Card | undefined;
  pending: Pending | undefined;
  notice: Notice | undefined;
  meaningOf: (square: number) => Click;
  clickSquare: (square: number, byTouch: boolean) => void;
  clickCard: (place: number) => void;
  send: (action: SequenceAction) => void;
  cancel: () => void;
}

/** Turns clicks into moves, questions and refusals. */
export function useTurn({ shared, viewer, blocked, play }: SequenceBoardProps): Turn {
  const seat = viewer?.seat;
  const moment = JSON.stringify([seat, viewer?.own.hand, shared.moves, shared.turn, shared.last]);
  const live = blocked === undefined && shared.turn === seat;
  const [intent, setIntent] = useState<Intent>({ moment });
  const [notice, setNotice] = useState<Notice>();
  if (intent.moment !== moment) setIntent({ moment });
  const { place } = intent;
  const pending = live || intent.pending?.stage === "sent" ? intent.pending : undefined;
  const chosen = place === undefined ? undefined : viewer?.own.hand[place];

  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  function intend(next: Omit<Intent, "moment">, text?: string, square?: number): void {
    setIntent({ moment, ...next });
    setNotice(text === undefined ? undefined : { text, square, seat, moment });
  }

  function meaningOf(square: number): Click {
    if (blocked !== undefined || !viewer)
      return { kind: "refuse", reason: blocked ?? "You are only watching." };
    return clickOn(square, shared, viewer, chosen);
  }

  function send(action: SequenceAction): void {
    if (pending?.stage === "sent") return;
    const square = action.type === "play" ? action.square : undefined;
    const sent: Pending = { stage: "sent", square };
    intend({ pending: sent });
    play(action)
      .catch((error: unknown) => setNotice({ text: reasonOf(error), square, seat }))
      .finally(() => setIntent((now) => (now.pending === sent ? { moment: now.moment } : now)));
  }

  function clickSquare(square: number, byTouch: boolean): void {
    if (pending?.stage === "sent") return;
    if (pending?.square === square) return send({ type: "play", card: pending.card, square });
    const click = meaningOf(square);
    if (click.kind === "refuse") return intend({ place }, click.reason, square);
    const { card } = click;
    if (click.kind === "play" && !byTouch) return send({ type: "play", card, square });
    const question = click.kind === "offer" ? click.question : `Play the ${labelOf(card)} here?`;
    intend({ place, pending: { stage: "confirm", card, square, question } });
  }

  return {
    live,
    place,
    chosen,
    pending,
    notice: notice && notice.seat === seat && (notice.moment ?? moment) === moment ? notice : undefined,
    meaningOf,
    clickSquare,
    clickCard(clicked) {
      if (pending?.stage === "sent") return;
      // Out of turn, a card still shows where it could go.
      if (clicked === place) intend({});
      else intend({ place: clicked }, blocked);
    },
    send,
    cancel() {
      if (pending?.stage !== "sent") intend({});
    },
  };
}
