import "./trade.css";
import { at, type Offer, type Reply, RESOURCES, type Terms } from "@wardroom/games/pioneers";
import { Check, Ellipsis, Pencil, Undo2, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { SideEmblem } from "../../table/side-emblem.tsx";
import { LIVERIES } from "../art/index.ts";
import { Goods } from "../panels/goods.tsx";
import { PlayerName } from "../panels/player-name.tsx";
import type { Turn } from "../use-turn.ts";
import { reversed } from "./terms.ts";

const MARKS = { waiting: <Ellipsis />, declined: <X />, accepted: <Check />, countered: <Pencil /> };
const WORDS = { waiting: "is thinking", declined: "declines", accepted: "accepts", countered: "counters" };

interface Props {
  turn: Turn;
  offer: Offer;
}

/** `terms` are the reader's, or for a spectator those of the player whose turn it is. */
function Deal({ turn: { box, viewer }, terms }: { turn: Turn; terms: Terms }): ReactNode {
  return (
    <span className="pioneers-deal">
      <span>
        {viewer ? "You give" : "Gives"}{" "}
        <Goods goods={terms.give} names={box.names} against={viewer?.own.hand} />
      </span>
      <span>
        {viewer ? "get" : "for"} <Goods goods={terms.get} names={box.names} />
      </span>
    </span>
  );
}

function Replies({ turn: { shared, names, viewer }, offer }: Props): ReactNode {
  return (
    <ul className="replies" aria-label="Replies">
      {offer.replies.map(({ kind }, seat) => {
        const words = `${names[seat]} ${WORDS[kind]}`;
        return (
          seat !== shared.turn &&
          (seat !== viewer?.seat || kind !== "waiting") && (
            <li key={seat} className={kind} aria-label={words} title={words}>
              <SideEmblem side={at(LIVERIES, seat)} />
              <span className="words clipped">{words}</span>
              {MARKS[kind]}
            </li>
          )
        );
      })}
    </ul>
  );
}

function Taker({ turn, seat, reply }: { turn: Turn; seat: number; reply: Reply }): ReactNode {
  const taken = reply.kind === "accepted";
  return (
    "give" in reply && (
      <button
        className={reply.kind}
        disabled={!turn.legal.trades.includes(seat)}
        onClick={() => turn.send({ type: "trade", seat })}
      >
        <span>
          Trade with <PlayerName seat={seat} names={turn.names} />
        </span>
        {!taken && <Deal turn={turn} terms={reversed(reply)} />}
      </button>
    )
  );
}

/** The offer on the table: its terms, each player's reply, and what the viewer can do about it. */
export function OpenOffer({ turn, offer }: Props): ReactNode {
  const { shared, viewer, legal, send } = turn;
  const termsId = useId();
  const offering = viewer?.seat === shared.turn;
  const reply = viewer && !offering ? at(offer.replies, viewer.seat) : undefined;
  const terms = !reply ? offer : "give" in reply ? reply : reversed(offer);

  function rework(): void {
    const give = { ...terms.give };
    for (const resource of RESOURCES)
      give[resource] = Math.min(give[resource], viewer?.own.hand[resource] ?? 0);
    turn.intend({ kind: "trade", terms: { give, get: terms.get } });
  }

  return (
    // The sheet takes the focus, and not its first button: an offer can come while a key is on its way down.
    <section
      className="pioneers-sheet pioneers-offer"
      aria-label="Offer"
      aria-describedby={termsId}
      tabIndex={-1}
      data-home={legal.decline || legal.withdraw ? "ask" : undefined}
    >
      {offering && (
        <div className="takers">
          {offer.replies.map((each, seat) => (
            <Taker key={seat} turn={turn} seat={seat} reply={each} />
          ))}
        </div>
      )}
      <div id={termsId} className="terms">
        <h3>
          {offering ? "Your offer" : <PlayerName seat={shared.turn} names={turn.names} />}
          {!offering && (
            <span className="words">{reply?.kind === "countered" ? "has your counter" : "offers"}</span>
          )}
        </h3>
        <Deal turn={turn} terms={terms} />
        <Replies turn={turn} offer={offer} />
      </div>
      <div className="responses">
        {reply?.kind === "waiting" && legal.decline && (
          <button className="minor primary" disabled={!legal.accept} onClick={() => send({ type: "accept" })}>
            <Check aria-hidden /> Accept
          </button>
        )}
        {legal.offer && (
          <button className="minor" onClick={rework}>
            <Pencil aria-hidden /> {offering ? "Change" : "Counter"}
          </button>
        )}
        {legal.withdraw ? (
          <button className="minor" onClick={() => send({ type: "withdraw" })}>
            <Undo2 aria-hidden /> Withdraw
          </button>
        ) : (
          legal.decline && (
            <button className="minor" onClick={() => send({ type: "decline" })}>
              <X aria-hidden /> Decline
            </button>
          )
        )}
      </div>
    </section>
  );
}
