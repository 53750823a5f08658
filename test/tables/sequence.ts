import { sequence } from "@wardroom/games/sequence";

export const sequenceSuite = {
  name: "sequence",
  kind: sequence,
  setups: [
    { seats: 4, options: { rules: "standard" } },
    { seats: 4, options: { rules: "quick" } },
    { seats: 2, options: {} },
    { seats: 3, options: {} },
    { seats: 12, options: { sides: 3 } },
  ],

  stock: ({ hands, deck, discards }) => [...hands.flat(), ...deck, ...discards].sort(),

  disguise(state, seats, random) {
    const piles = [state.deck, ...state.hands.filter((_, seat) => !seats.includes(seat))];
    const cards = piles.flat();
    for (const pile of piles) {
      for (const place of pile.keys()) [pile[place]] = cards.splice(Math.floor(random() * cards.length), 1);
    }
  },
};
