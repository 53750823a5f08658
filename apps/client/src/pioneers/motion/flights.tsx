import "./motion.css";
import type { Party, Point, Transfer } from "@wardroom/games/pioneers";
import { type ReactNode, type RefObject, useEffect, useMemo, useRef } from "react";
import { createPortal } from "react-dom";
import { ResourceCard } from "../art/index.ts";
import type { IslandHandle } from "../island/island-view.tsx";
import type { Delivery } from "./news.ts";

const FLIGHT_MS = 950;
const GAP_MS = 110;
/** The last card leaves within this long, however many there are. */
const SPREAD_MS = 600;
export const DELIVERY_MS = FLIGHT_MS + SPREAD_MS + 200;
/** A monopoly in a design with a deep bank would otherwise fill the screen. */
const MAX_CARDS_OF_A_KIND = 5;

interface Props {
  delivery: Delivery;
  viewer: number | undefined;
  island: RefObject<IslandHandle | null>;
}

function placeOf(party: Party, what: Transfer["what"], viewer: number | undefined): Point | undefined {
  const pile = what === "hidden" ? "[data-pile]" : `[data-pile="${what}"]`;
  const holder = party === "bank" ? ".pioneers-bank" : party === viewer && ".pioneers-own";
  const element = document.querySelector(holder ? `${holder} ${pile}` : `.players [data-seat="${party}"]`);
  const area = element?.getBoundingClientRect();
  return area && { x: area.x + Math.min(area.width / 2, 60), y: area.y + area.height / 2 };
}

function frame({ x, y }: Point, scale: number, opacity: number, offset: number): Keyframe {
  return { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity, offset, easing: "ease-in-out" };
}

/** One move's cards, on their way from hand to hand. */
export function Flights({ delivery, viewer, island }: Props): ReactNode {
  const sky = useRef<HTMLDivElement>(null);
  const cards = useMemo(
    () =>
      delivery.transfers.flatMap((each) =>
        Array<Transfer>(Math.min(each.count, MAX_CARDS_OF_A_KIND)).fill(each),
      ),
    [delivery],
  );

  useEffect(() => {
    const gapMs = Math.min(GAP_MS, SPREAD_MS / cards.length);
    const flights = cards.map(({ from, to, what, hex }, index) => {
      const start = hex === undefined ? placeOf(from, what, viewer) : island.current?.pointOf(hex);
      const end = placeOf(to, what, viewer);
      if (!start || !end) return undefined;
      const lifted = { x: start.x, y: start.y - 16 };
      return sky.current?.children[index]?.animate(
        [
          frame(start, 0.3, 0, 0),
          frame(lifted, 1.15, 1, 0.22),
          frame(end, 0.9, 1, 0.88),
          frame(end, 0.6, 0, 1),
        ],
        { duration: FLIGHT_MS, delay: index * gapMs },
      );
    });
    return () => flights.forEach((flight) => flight?.cancel());
  }, [cards, viewer, island]);

  // The players' rows lie outside the board.
  return createPortal(
    <div ref={sky} className="pioneers-flights" aria-hidden>
      {cards.map(({ what }, index) => (
        <div key={index}>
          <ResourceCard resource={what} />
        </div>
      ))}
    </div>,
    document.body,
  );
}
