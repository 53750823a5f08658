import { RESOURCES } from "@wardroom/games/pioneers";
import { Landmark } from "lucide-react";
import type { ReactNode } from "react";
import { ResourceCard } from "../art/index.ts";
import type { Turn } from "../use-turn.ts";

export function Bank({ turn: { box, shared } }: { turn: Turn }): ReactNode {
  const piles = RESOURCES.map((what) => ({ what, name: box.names[what], count: shared.bank[what] }));
  const deck = { what: "development", name: "development cards", count: shared.deckSize } as const;
  return (
    <section className="pioneers-bank" aria-label="Bank">
      <h2>
        <Landmark aria-hidden /> <span>Bank</span>
      </h2>
      {[...piles, deck].map(({ what, name, count }) => (
        <p
          key={what}
          role="img"
          aria-label={`${count} ${name}`}
          title={`${count} ${name} in the bank`}
          data-pile={what}
          data-count={count}
        >
          <ResourceCard resource={what} />
          {count}
        </p>
      ))}
    </section>
  );
}
