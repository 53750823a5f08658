import "./shop.css";
import { at, covers, type Hand } from "@wardroom/games/pioneers";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useRoving } from "../../table/use-roving.ts";
import { PieceIcon, ResourceCard } from "../art/index.ts";
import type { Turn } from "../use-turn.ts";
import { Goods } from "./goods.tsx";
import { whyNotBought } from "./hindrance.ts";

interface WareProps {
  turn: Turn;
  name: string;
  description: string;
  cost: Hand;
  left: number;
  allowed: boolean;
  chosen?: boolean;
  onChoose: () => void;
  children: ReactNode;
}

function Ware({
  turn,
  name,
  description,
  cost,
  left,
  allowed,
  chosen,
  onChoose,
  children,
}: WareProps): ReactNode {
  const hand = turn.viewer?.own.hand;
  return (
    <button
      className={hand && left > 0 && covers(hand, cost) ? "affordable" : undefined}
      title={`${name}. ${description}`}
      aria-disabled={!allowed}
      aria-pressed={chosen}
      onClick={
        allowed ? onChoose : () => turn.say(`${name}: ${description} ${whyNotBought(turn, cost, left)}`)
      }
    >
      <span className="look" aria-hidden>
        {children}
        {allowed && <Check className="tick" />}
      </span>
      <span className="name clipped">{name}</span>
      <Goods goods={cost} names={turn.box.names} against={hand} />
      <span className="left">
        {left}
        <span> left</span>
      </span>
    </button>
  );
}

/** All that can be built or bought: what it costs, how many are left, and whether the viewer can pay. */
export function Shop({ turn }: { turn: Turn }): ReactNode {
  const { box, shared, viewer, legal, intent } = turn;
  // A spectator sees the stock of the player whose turn it is.
  const seat = viewer?.seat ?? shared.turn;
  const { stock } = at(shared.players, seat);
  const list = useRoving<HTMLElement>('[aria-disabled="false"]');
  return (
    <section ref={list} className="pioneers-shop" aria-label="Build">
      {box.pieces.map(({ id, name, description, cost, look }, piece) => {
        const chosen = intent?.kind === "build" && intent.piece === piece;
        return (
          <Ware
            key={id}
            {...{ turn, name, description, cost, chosen }}
            left={at(stock, piece)}
            allowed={legal.builds.some((build) => build.piece === piece)}
            onChoose={() => turn.intend(chosen ? undefined : { kind: "build", piece })}
          >
            <PieceIcon look={look} seat={seat} />
          </Ware>
        );
      })}
      {box.cards.length > 0 && (
        <Ware
          turn={turn}
          name="Buy a card"
          description="A development card, drawn unseen."
          cost={box.cardCost}
          left={shared.deckSize}
          allowed={legal.buy}
          onChoose={() => turn.send({ type: "buy" })}
        >
          <ResourceCard resource="development" />
        </Ware>
      )}
    </section>
  );
}
