import { BOARD_GAMES, type DesignKind, type GameKind } from "@wardroom/games";
import { MAX_SHIPS, MIN_SHIPS } from "@wardroom/physics";

const SEAT_COUNTS = Array.from({ length: 12 }, (_, index) => index + 1);

/** Who can play a design, and what its picture is drawn from. It is no part of a `Kind`, because it runs in a worker. */
type Dealer = (
  design: object,
  seed: number,
) => { seatCounts: number[]; usual: number; boxFor: (seats: number) => unknown };

function tableDealer(kind: GameKind, designs: DesignKind): Dealer {
  return (design, seed) => {
    // Only a game whose board is dealt takes a seed.
    const options = kind.setup.safeParse({ options: { seed } }).success ? { seed } : {};
    return {
      seatCounts: SEAT_COUNTS.filter((seats) => {
        const { data: setup } = kind.setup.safeParse({ seats, options });
        return setup && !designs.obstacle(design, seats, setup.options);
      }),
      usual: designs.seatsOf(design),
      boxFor: (seats) => kind.load(kind.setup.parse({ seats, options }), design).box?.(0),
    };
  };
}

/** A trial has a whole crew of bots for each side, so a ship counts as a seat. */
const fleetDealer: Dealer = (catalogue) => ({
  seatCounts: SEAT_COUNTS.slice(MIN_SHIPS - 1, MAX_SHIPS),
  usual: MIN_SHIPS,
  boxFor: () => catalogue,
});

export const DEALERS: ReadonlyMap<string, Dealer> = new Map(
  BOARD_GAMES.flatMap((kind) =>
    kind.designs ? [[kind.name, tableDealer(kind, kind.designs)] as const] : [],
  ),
).set("arena", fleetDealer);
