import "./trade.css";
import { type PioneersOwn, type Resource, sizeOf, type Terms } from "@wardroom/games/pioneers";
import { Landmark, Users, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../shell/icon-button.tsx";
import { Goods } from "../panels/goods.tsx";
import { Picker } from "../panels/picker.tsx";
import type { Turn } from "../use-turn.ts";
import { bankTerms, withCard } from "./terms.ts";

/** Where a trade is put together, for the bank or for the other players. */
export function Tray({
  turn,
  own: { hand, rates },
  terms,
}: {
  turn: Turn;
  own: PioneersOwn;
  terms: Terms;
}): ReactNode {
  const { box, legal, send, intend } = turn;
  const change = (side: keyof Terms) => (resource: Resource, by: number) =>
    intend({ kind: "trade", terms: withCard(terms, side, resource, by) });
  const withBank = bankTerms(terms, hand, rates);

  return (
    <section className="pioneers-sheet pioneers-tray" aria-label="Trade" data-home="ask">
      <Picker
        title="You give"
        verb="Give"
        names={box.names}
        picked={terms.give}
        mayAdd={(resource) => terms.give[resource] < hand[resource]}
        noteOn={(resource) =>
          legal.exchange && (
            <small className={rates[resource] < box.bankRate ? "rate good" : "rate"}>
              {rates[resource]}:1
            </small>
          )
        }
        describe={(resource) =>
          `You hold ${hand[resource]}.${legal.exchange ? ` The bank takes ${rates[resource]} for 1.` : ""}`
        }
        onChange={change("give")}
      />
      <Picker
        title="You get"
        verb="Get"
        names={box.names}
        picked={terms.get}
        mayAdd={(resource) => terms.get[resource] < box.bankStock}
        onChange={change("get")}
      />
      <div className="deals">
        {legal.exchange && (
          <button
            className={withBank && "primary"}
            disabled={!withBank}
            onClick={() => withBank && send({ type: "exchange", ...withBank })}
          >
            {!withBank && <Landmark aria-hidden />} Bank{" "}
            {withBank && <Goods goods={withBank.give} names={box.names} />}
          </button>
        )}
        {legal.offer && (
          <button
            className="primary"
            disabled={sizeOf(terms.give) === 0 || sizeOf(terms.get) === 0}
            onClick={() => send({ type: "offer", ...terms })}
          >
            <Users aria-hidden /> {legal.exchange ? "Offer" : "Counter"}
          </button>
        )}
        <IconButton label="Close the tray" onClick={() => intend(undefined)}>
          <X />
        </IconButton>
      </div>
    </section>
  );
}
