import { shuffled } from "@wardroom/games";
import { tilesOn, words } from "@wardroom/games/words";

const MODES = [
  { seats: 4, options: { mode: "game" } },
  { seats: 3, options: { mode: "speed", rounds: 4 } },
  { seats: 1, options: { mode: "solo" } },
  { seats: 2, options: { mode: "puzzle" } },
];

export const wordsSuite = {
  name: "words",
  kind: words,
  setups: [...MODES, { seats: 2, options: { mode: "game", challenges: "turn", ending: "tournament" } }],
  modes: MODES,
  runs: 6,

  stock: ({ board, bag, kept, players, step }) =>
    [
      ...tilesOn(board),
      ...bag,
      ...kept,
      ...(step.rack ?? ""),
      ...players.flatMap(({ rack }) => [...rack]),
    ].sort(),

  disguise(state, seats, random) {
    // The end of the game shows every rack.
    if (state.step.kind === "over") return;
    const hidden = state.players.filter((_, seat) => !seats.includes(seat));
    const tiles = shuffled([...state.bag, ...hidden.flatMap(({ rack }) => [...rack])], random);
    for (const player of hidden) {
      player.rack = tiles.splice(0, player.rack.length).join("");
      player.answer &&= { play: null, unknown: [], ms: Math.floor(random() * 1000), points: 0 };
    }
    state.bag = tiles.join("");
    state.entries.forEach(({ seat }, index) => {
      if (!seats.includes(seat)) state.holdings[index] = { rack: state.bag.slice(0, 7) };
    });
  },
};
