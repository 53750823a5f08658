import { compileSource, type Source, type Structure } from "@wardroom/skit";
import { once } from "../../once.ts";
import type { DesignKind } from "../../rules.ts";
import { examples, SILICON_SOURCE, STANDARD_SOURCE } from "../designs/texts.ts";
import type { Design } from "./design.ts";
import { noRoomFor, readGame } from "./read.ts";

const STANDARD: Source = [{ path: "default.skit", text: STANDARD_SOURCE }];

const standardTree = once(() => compileSource(STANDARD, {}).tree as { game: Structure });

export const designs: DesignKind<Design> = {
  key: "game",
  builtIns: () => ({ default: standardTree() }),
  read: (compiled) => readGame(compiled, standardTree().game),
  seatsOf: ({ seats }) => seats,
  obstacle: (design, seats) => (design.seatCounts.includes(seats) ? undefined : noRoomFor(seats, design)),
  examples: examples(),
};

export const standardDesign = once(() => designs.read(compileSource(STANDARD, {})));
const siliconDesign = once(() => designs.read(compileSource(SILICON_SOURCE, designs.builtIns())));

/** The design, with the Silicon theme's words wherever it has kept the standard ones. */
export function inSilicon(design: Design): Design {
  const [standard, silicon] = [standardDesign(), siliconDesign()];
  function reworded<Item extends object>(
    item: Item,
    usual: Item | undefined,
    themed: Item | undefined,
  ): Item {
    const kept = (Object.keys(item) as (keyof Item)[]).filter(
      (key) => typeof item[key] === "string" && item[key] === usual?.[key],
    );
    return { ...item, ...Object.fromEntries(kept.map((key) => [key, themed?.[key]])) };
  }
  const withId = <Item extends { id: string }>(items: Item[], { id }: Item): Item | undefined =>
    items.find((item) => item.id === id);

  return {
    ...design,
    names: reworded(design.names, standard.names, silicon.names),
    longestRoad: reworded(design.longestRoad, standard.longestRoad, silicon.longestRoad),
    largestArmy: reworded(design.largestArmy, standard.largestArmy, silicon.largestArmy),
    pieces: design.pieces.map((each) =>
      reworded(each, withId(standard.pieces, each), withId(silicon.pieces, each)),
    ),
    cards: design.cards.map((each) =>
      reworded(each, withId(standard.cards, each), withId(silicon.cards, each)),
    ),
  };
}
