import { shuffled } from "@wardroom/games";
import { cardsOf, handOf, pioneers, RESOURCES } from "@wardroom/games/pioneers";

/** Deals the hidden resources and development cards again. Every count that anyone can see stays as it was. */
function disguisePosition({ players, deck }, seats, random) {
  const hidden = players.filter((_, seat) => !seats.includes(seat));
  const resources = shuffled(
    hidden.flatMap(({ hand }) => cardsOf(hand)),
    random,
  );
  const inDeck = deck.flatMap((count, card) => Array(count).fill(card));
  const cards = shuffled(
    [...inDeck, ...hidden.flatMap(({ cards, newCards }) => [...cards, ...newCards])],
    random,
  );
  for (const player of hidden) {
    const hand = handOf();
    for (const resource of resources.splice(0, cardsOf(player.hand).length)) hand[resource]++;
    const held = cards.splice(0, player.cards.length + player.newCards.length);
    const newCards = held.splice(0, Math.floor(random() * (held.length + 1)));
    Object.assign(player, { hand, cards: held, newCards, hiddenPoints: Math.floor(random() * 2) });
  }
  deck.fill(0);
  for (const card of cards) deck[card]++;
}

export const pioneersSuite = {
  name: "pioneers",
  kind: pioneers,
  setups: [
    { seats: 4, options: { seed: 1, pointsToWin: 3 } },
    { seats: 5, options: { seed: 2, pointsToWin: 3, balancedDice: true, discardLimit: 3 } },
    { seats: 2, options: { seed: 3, pointsToWin: 6, map: "beginner", names: "silicon" } },
    { seats: 3, options: { seed: 4, pointsToWin: 5, tokens: "random", friendlyRobber: true } },
    { seats: 6, options: { seed: 5, pointsToWin: 5, harbours: "shuffled" } },
  ],

  /** Each resource, and then each player's pieces of each kind. */
  stock: ({ bank, players, spots }) => [
    ...RESOURCES.map((resource) => players.reduce((sum, { hand }) => sum + hand[resource], bank[resource])),
    ...players.flatMap(({ stock }, seat) =>
      stock.map(
        (left, piece) => left + spots.filter((each) => each?.seat === seat && each.piece === piece).length,
      ),
    ),
  ],

  disguise(state, seats, random) {
    // The end of the game shows everyone's points.
    if (state.ending) return;
    disguisePosition(state, seats, random);
    if (state.script) disguisePosition(state.script.before, seats, random);
  },
};
